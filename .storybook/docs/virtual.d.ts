declare module 'virtual:widget-docs' {
  const docs: Record<string, import('./widgetDocs.ts').WidgetDoc>;
  export default docs;
}
