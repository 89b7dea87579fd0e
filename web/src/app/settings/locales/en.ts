export const en = {
  you: "You",
  "you.text": "There is no account: this browser holds the key to your games.",
  "name.save": "Save",
  "name.saved": "Your name is saved.",
  export: "Export my data",
  delete: "Delete my data",
  "delete.text":
    "Your name, games, rides and messages are deleted from this server for good. Games that others played too stay for them, without your name.",
  "delete.done": "Your data is deleted.",
  transfer: "Play on another device too",
  "transfer.text":
    "Open this link on your other device. It works once, for {minutes} minutes. Give it to nobody: whoever opens it is you.",
  "transfer.link": "Link for your other device",
  "transfer.title": "Bring your games here",
  "transfer.ask": "This device will have your name and all your games.",
  "transfer.replaces": "So far it plays as {name}. It will no longer reach that player's games.",
  "transfer.accept": "Use this device",
  "transfer.done": "Welcome, {name}.",

  device: "This device",
  language: "Language",
  theme: "Appearance",
  "theme.system": "Automatic",
  "theme.light": "Light",
  "theme.dark": "Dark",
  install: "Install as an app",
  "install.manually": "To install Zugwerk as an app, choose “Install” or “Add to Home Screen” in the browser's menu.",
  "install.insecure": "Installing Zugwerk as an app needs an HTTPS address.",

  server: "This server",
  "server.maps": "Guests may add maps",
  "server.maps.hint": "Anyone who reaches this server can then upload and fetch maps.",
  credits:
    "Free software under the MIT licence. The games belong to their inventors; map data © OpenStreetMap contributors.",
};
