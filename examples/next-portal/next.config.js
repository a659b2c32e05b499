/** @type {import('next').NextConfig} */
export default {
  // Next.js would take the checkout around this folder for the project.
  turbopack: { root: import.meta.dirname },
};
