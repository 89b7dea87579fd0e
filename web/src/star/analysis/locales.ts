import { translator } from "../../lib/i18n";

export const t = translator(
  {
    "line.watch": "Step through this line",
    "line.shown": "A line of the engine's, not yet among your moves.",
    "line.adopt": "Add to my moves",
    "line.close": "Close the line",
  },
  {
    "line.watch": "Diese Zugfolge durchgehen",
    "line.shown": "Eine Zugfolge des Computers, noch nicht übernommen.",
    "line.adopt": "Übernehmen",
    "line.close": "Zugfolge schließen",
  },
);
