// Node runs this beside its module loader, so that users' plain JavaScript gets the running copy too.
import type { InitializeHook, ResolveHook } from 'node:module';

let own = new Map<string, string>();

export const initialize: InitializeHook<Map<string, string>> = (urls) => {
  own = urls;
};

export const resolve: ResolveHook = (specifier, context, next) =>
  next(own.get(specifier) ?? specifier, context);
