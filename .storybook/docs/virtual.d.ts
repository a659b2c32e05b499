declare module 'virtual:widget-docs' {
  /** A prop as its declaration and comment describe it. */
  export interface PropDoc {
    name: string;
    type: string;
    required: boolean;
    comment: string;
    fallback?: string;
    /** Every value of a union of literals. */
    options?: (string | number)[];
  }

  export interface WidgetDoc {
    comment: string;
    props: PropDoc[];
  }

  const docs: Record<string, WidgetDoc>;
  export default docs;
}
