// What keeping score does not need at once. `lib/loading.js` fetches it when the page is idle.

export { withTurns } from "./coach/to-sheet.js";
export { layoutChoosers } from "./score/layouts.js";
export { isBeingRead, photographed } from "./score/photographed.js";
export { openQuestion } from "./score/questions.js";
export { checkScreen } from "./screens/check.js";
export { coachScreen } from "./screens/coach.js";
export { gamesScreen } from "./screens/games.js";
export { practiceScreen } from "./screens/practice.js";
export { reviewScreen } from "./screens/review.js";
