// A game's own colours and card back, as the variables that the style sheets use.

/** @import { Match } from "../net/types.js" */
import { urls } from "../net/api.js";

/** At this luminance, black and white both have a contrast of 4.58. */
const EVEN_CONTRAST = 0.179;
/** The dark theme dims a table until no channel is above this. */
const BRIGHTEST_IN_THE_DARK = 84;

/** @param {string} colour "#rrggbb" */
const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/**
 * Black or white, whichever is easier to read on the colour, by WCAG's measure.
 * @param {string} colour "#rrggbb"
 */
export function readableOn(colour) {
  const [red, green, blue] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > EVEN_CONTRAST ? "#000" : "#fff";
}

/** @param {Match} match */
export function gameStyle({ game, scene }) {
  // A relative address in a variable would start from the style sheet that uses it, not from the page.
  const picture = scene?.cardBack && new URL(urls.picture(game, scene.cardBack), document.baseURI);
  const back = picture ? `--back:url("${picture}");` : "";
  if (!scene?.colours) return back;
  const { table, accent } = scene.colours;
  const channels = channelsOf(table);
  const dimming = Math.min(0.75, BRIGHTEST_IN_THE_DARK / Math.max(...channels));
  return `${back}
    --baize:light-dark(${table}, rgb(${channels.map((channel) => Math.round(channel * dimming))}));
    --on-table:light-dark(${readableOn(table)}, #fff);
    --rim:color-mix(in srgb, ${accent} 55%, #1c140c);
    --primary:${accent};
    --on-primary:${readableOn(accent)};
    --back-colour:${accent}`;
}
