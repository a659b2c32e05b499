import { createContext, useContext, type AnchorHTMLAttributes } from 'react';
import { Link, type Destination } from '../../../foundation/primitives/Link.tsx';

/** How the site's pages reach the host's addresses. */
export interface SiteAddresses {
  /** Makes the link to a path of the app, such as one of `sitePaths`. */
  linkTo(path: string): Destination;
  /** The address at which a published picture or attachment opens without a session. */
  fileUrl(id: string): string;
  /** Whether the park has what a path leads to. The home page leaves out what it has not. @default every path */
  offers?(path: string): boolean;
}

/** A labelled path of the app. */
export interface SiteEntry {
  label: string;
  path: string;
}

export const AddressesContext = createContext<SiteAddresses | null>(null);

export function useAddresses(): SiteAddresses {
  const addresses = useContext(AddressesContext);
  if (!addresses) throw new Error("The site's pages must be inside a <SiteShell>.");
  return addresses;
}

export const useOffers = () => useAddresses().offers ?? (() => true);

/** A link to a path of the app, or to an address on the web. */
export function Go({ path, ...rest }: { path: string } & AnchorHTMLAttributes<HTMLAnchorElement>) {
  const { linkTo } = useAddresses();
  return <Link to={/^https?:/i.test(path) ? { href: path } : linkTo(path)} {...rest} />;
}
