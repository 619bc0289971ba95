declare module "game-icons" {
  const paths: Record<string, string>;
  export default paths;
}

declare module "*.woff2" {
  const base64: string;
  export default base64;
}
