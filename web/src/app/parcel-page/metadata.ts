import type { ParcelReport } from '#core/report/parcel-report';
import { LANGUAGES } from '#core/text/text';

/** What search engines and link previews read. `url` is the page's own, without a query. */
export function writeMetadata(document: Document, report: ParcelReport, url: string): void {
  const add = (tag: string, attributes: Record<string, string>): void => {
    const element = document.head.appendChild(document.createElement(tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  };
  const findings = report.findings.flatMap(({ title, overlaps }) => {
    const names = overlaps.filter(({ edge }) => !edge).map(({ name }) => name);
    return names.length > 0 ? { label: title, value: names.join(', ') } : [];
  });
  const highlights = [
    ...report.facts.filter(({ value }) => value === report.area).slice(0, 1),
    ...findings.slice(0, 2),
  ].map(({ label, value }) => `${label}: ${value}`);
  const description = `${[`${report.title}, ${report.subtitle}`, report.also, ...highlights].filter(Boolean).join('. ')}.`;

  document.title = `${report.title} · ${report.subtitle}`;
  add('meta', { name: 'description', content: description });
  add('link', { rel: 'canonical', href: url });
  for (const language of LANGUAGES)
    add('link', { rel: 'alternate', hreflang: language, href: `${url}?lang=${language}` });
  const preview = { type: 'website', title: document.title, description, url };
  for (const [name, content] of Object.entries(preview)) add('meta', { property: `og:${name}`, content });
}
