// The little that server.js uses of modules that the project does not install.
declare module "node:process" {
  export const stdout: { write(text: string): void };
}

declare module "boardgame.io/dist/cjs/core.js" {
  export const INVALID_MOVE: string;
}

declare module "boardgame.io/dist/cjs/server.js" {
  export function Server(options: { games: object[]; origins: string[] }): {
    run(options: { port: { host: string; port: number } }): Promise<{ appServer: { address(): { port: number } } }>;
  };
}
