// Safari clears a site after a week without a visit, but not its copy on the Home Screen.

import { visit } from "../lib/address.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/** Only an iPhone's or iPad's browser says false, and the Home Screen's copy says true. */
export const standalone = () => Reflect.get(navigator, "standalone");

export const homeScreenOffer = () =>
  standalone() === false &&
  h(
    "div.note",
    {},
    h("p", {}, "Safari clears games after a week away. A copy on the Home Screen keeps them."),
    button("Make that copy", () => visit("games/home")),
  );
