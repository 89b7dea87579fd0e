import { translator } from "../i18n";

export const t = translator(
  {
    push: "Notifications",
    "push.hint": "When it is your move, or a game ends. They travel, encrypted, by your browser's push service.",
    "push.offer": "Shall this device tell you when it is your move?",
    "push.accept": "Notify me",
    "push.later": "Not now",
    "push.install": "This browser has none. On an iPhone, add Zugwerk to the Home Screen first.",
    "push.insecure": "They need an HTTPS address.",
    "push.denied": "The browser blocks notifications from this site. Allow them in its site settings.",
    "push.failed": "The browser could not reach its push service.",
  },
  {
    push: "Benachrichtigungen",
    "push.hint":
      "Wenn du am Zug bist oder eine Partie endet. Sie laufen verschlüsselt über den Push-Dienst deines Browsers.",
    "push.offer": "Soll dir dieses Gerät melden, wenn du am Zug bist?",
    "push.accept": "Ja, melden",
    "push.later": "Jetzt nicht",
    "push.install": "Dieser Browser kennt keine. Füge Zugwerk auf dem iPhone zuerst zum Home-Bildschirm hinzu.",
    "push.insecure": "Dafür braucht es eine HTTPS-Adresse.",
    "push.denied":
      "Der Browser blockiert Benachrichtigungen dieser Seite. Erlaube sie in seinen Website-Einstellungen.",
    "push.failed": "Der Browser hat seinen Push-Dienst nicht erreicht.",
  },
);
