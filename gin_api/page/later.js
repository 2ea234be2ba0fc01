// What keeping score does not need at once. `lib/loading.js` fetches it when the page is idle.

export { followCoach } from "./coach/to-sheet.js";
export { album, photographed } from "./score/photographed.js";
export { checkScreen } from "./screens/check.js";
export { coachScreen } from "./screens/coach.js";
export { gamesScreen } from "./screens/games.js";
export { practiceScreen } from "./screens/practice.js";
export { reviewScreen } from "./screens/review.js";
