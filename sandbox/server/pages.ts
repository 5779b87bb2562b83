import Handlebars from "handlebars";
import type { Source } from "../common/kinds.ts";
import type { Manifest } from "../common/protocol.ts";
import { type Phrase, translate } from "../common/translate.ts";

const page = (head: string, body: string) =>
  Handlebars.compile(`<!doctype html>
<html lang="{{lang}}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{manifest.title}}</title><link rel="icon" href="data:,"><link rel="stylesheet" href="/sandbox/public/host.css">
${head}</head>${body}</html>`);

const game = page(
  `<style>{{#each styles}}@import url("/systems/{{../manifest.id}}/{{src}}") layer({{layer}});{{/each}}</style>
<script defer src="/sandbox/client.js"></script>`,
  `<body class="vtt game system-{{manifest.id}}"></body>`,
);

const join = page(
  "",
  `<body class="sandbox-join theme-dark"><main><form method="post" action="/join"><h1>{{manifest.title}}</h1>
<label>{{t "User"}} <select name="userid">{{#each users}}<option value="{{_id}}">{{name}}</option>{{/each}}</select></label>
<button type="submit" name="join">{{t "Join"}}</button></form></main></body>`,
);

const seats = page(
  "",
  `<body class="sandbox-seats theme-dark"><main>{{#each seats as |seat|}}<section>
<form action="/game" target="seat{{@index}}"><label>{{t "Seat"}} <select name="user" onchange="this.form.submit()">
{{#each ../users}}<option{{#if (lookup seat.chosen name)}} selected{{/if}}>{{name}}</option>{{/each}}</select></label>
<button formtarget="_blank">{{t "Open in its own tab"}}</button></form>
<iframe name="seat{{@index}}" title="{{t seat.title}}" src="/game?user={{seat.user}}"></iframe></section>{{/each}}</main></body>`,
);

export function gamePage(manifest: Manifest): string {
  const styles = (manifest.styles ?? []).map((style) => ({
    layer: "system",
    ...(typeof style === "string" ? { src: style } : style),
  }));
  return game({ manifest, styles, lang: "en" });
}

const inLanguage = (lang: string) => ({ helpers: { t: (phrase: Phrase) => translate(lang, phrase) } });

export const joinPage = (manifest: Manifest, users: Source[], lang: string): string =>
  join({ manifest, users, lang }, inLanguage(lang));

export function seatsPage(manifest: Manifest, users: Source[], lang: string): string {
  const seat = (title: Phrase, user: string) => ({ title, user, chosen: { [user]: true } });
  return seats(
    { manifest, users, lang, seats: [seat("Left seat", "Gamemaster"), seat("Right seat", "Player 1")] },
    inLanguage(lang),
  );
}
