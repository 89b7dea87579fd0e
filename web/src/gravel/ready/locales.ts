import { type Translation, translator } from "../../lib/i18n";

const en = {
  link: "Step by step to the phone",
  intro: "Plan on the laptop, carry the ride over as one file, and check the phone. On the day it needs no signal.",
  plan: "Plan the ride",
  "plan.server": "Add a map of your area once, and then plan the ride on it. Pocket mode needs no map.",
  "plan.static":
    "Plan on one of this site's maps, or with none in pocket mode. For another area, run Zugwerk on the laptop and plan there: its ride files work here too.",

  file: "Save it as a file",
  "file.none": "Once a ride is planned, you save it here. If you plan on the phone itself, go on with the check.",
  "file.send": "Save “{title}”, and send the file to your phone: by mail, messenger or cable.",
  "file.save": "Save the ride file",
  "file.text":
    "It holds the plan, the riders' names and the map. Any Zugwerk opens it under “Rides”, and whoever has it can lead the ride.",
  "file.open": "Open a ride file",
  "file.no-pack": "{name} is no ride file. Save one from the menu of the planned ride.",
  "site.save": "Download the site as a ZIP",
  "site.saving": "Packing the site …",
  "site.text": "All of Zugwerk with this ride's map, for a web space of your own. It holds no names and no rides.",

  address: "Open Zugwerk on the phone",
  "address.this": "Point the phone's camera at this code. It opens this page there.",
  "address.link": "Link for the phone",
  "address.other":
    "A phone gives its GPS only to an address that begins with https://, and this one will not do. Any of these will:",
  "address.any": "Any other Zugwerk on the web, such as your club's. The ride file brings its own map.",
  "address.zip": "Your own web space: unpack the ZIP from step 2, and upload its files to any folder.",
  "address.folder": "Your own web space: upload this site's files to any folder.",
  "address.pages":
    "GitHub Pages: fork Zugwerk, choose “GitHub Actions” under Settings → Pages, and run “Publish on GitHub Pages” under Actions.",
  "address.tunnel":
    "Started with --tunnel, Zugwerk gives this laptop an address. It may change at the next start, so bookmark or install it on the phone.",

  check: "Check the phone",
  "check.text":
    "These checks are about the device in your hand. On the phone, find them under Rides → Ready for Sunday.",
  insecure: "This address is not HTTPS, so the browser allows no saving, no GPS and no screen that stays on.",
  "verdict.good": "Done",
  "verdict.open": "To do",
  "verdict.limited": "Limited",
  yes: "Yes",
  no: "No",
  installed: "Installed",
  "installed.yes": "Zugwerk runs as an app.",
  "installed.no":
    "Not yet. It works in the browser too, but an app is easier to find, and its data is safer. Choose “Install” or “Add to Home Screen” in the browser's menu.",
  "installed.must":
    "Do this first: tap Share, then “Add to Home Screen”, and go on in the installed app. It has a storage of its own.",
  "installed.do": "Install as an app",
  saved: "App saved",
  "saved.yes": "It opens at this address with no signal.",
  ride: "Ride on this device",
  "ride.no": "Open the file from step 2, or plan the ride here.",
  gps: "GPS",
  "gps.try": "Test the GPS",
  "gps.off": "It counts the junctions for you. The browser will ask for permission.",
  "gps.searching": "Looking for your position. It is quicker outdoors.",
  "gps.on": "It finds you to within {metres} m.",
  "gps.rough": "So far only to within {metres} m. Go outdoors, and allow the precise location.",
  "gps.denied":
    "Not allowed. Allow the location for this site in the browser's settings, or tap the junctions by hand.",
  "gps.insecure": "There is none at this address. You can tap the junctions by hand.",
  voice: "Voice",
  "voice.try": "Test the voice",
  "voice.sample": "Turn left in 100 metres.",
  "voice.untried": "It announces the turns. Turn the volume up.",
  "voice.asking": "Did you hear it?",
  "voice.heard": "Turns are announced while the screen is on.",
  "voice.unheard":
    "Check the media volume, the silent switch and connected headphones. The screen shows every turn too.",
  "voice.none":
    "This device has no English voice that works offline. Add one in its speech settings, or read the turns from the screen.",
  screen: "Screen lock",
  "screen.try": "Test the screen",
  "screen.untried": "With the screen off, a browser gets no position.",
  "screen.on": "The screen stays on while you ride with GPS. Take a power bank.",
  "screen.refused":
    "Zugwerk may not keep the screen on. Switch off battery saving, or set the screen lock to “Never” for the ride.",
  "summary.open": "{count} thing is still to do.|{count} things are still to do.",
  "summary.limited": "Ready for Sunday, with {count} limitation.|Ready for Sunday, with {count} limitations.",
  "summary.good": "Ready for Sunday.",
  "summary.rehearse": "To be sure: switch to flight mode, close Zugwerk and open the ride again.",
};

const de: Translation<typeof en> = {
  link: "Schritt für Schritt aufs Handy",
  intro:
    "Am Laptop planen, die Ausfahrt als eine Datei mitnehmen, das Handy prüfen. Unterwegs braucht es keinen Empfang.",
  plan: "Ausfahrt planen",
  "plan.server":
    "Füge einmal eine Karte deiner Gegend hinzu und plane darauf die Ausfahrt. Der Taschenmodus braucht keine Karte.",
  "plan.static":
    "Plane auf einer Karte dieser Website oder ohne Karte im Taschenmodus. Für eine andere Gegend starte Zugwerk auf dem Laptop und plane dort: Seine Ausfahrtdateien gehen auch hier.",

  file: "Als Datei speichern",
  "file.none":
    "Sobald eine Ausfahrt geplant ist, speicherst du sie hier. Planst du gleich auf dem Handy, mach mit der Prüfung weiter.",
  "file.send": "Speichere „{title}“ und schicke die Datei auf dein Handy: per Mail, Messenger oder Kabel.",
  "file.save": "Ausfahrtdatei speichern",
  "file.text":
    "Sie enthält den Plan, die Namen der Gruppe und die Karte. Jedes Zugwerk öffnet sie unter „Ausfahrten“, und wer sie hat, kann die Ausfahrt führen.",
  "file.open": "Ausfahrtdatei öffnen",
  "file.no-pack": "{name} ist keine Ausfahrtdatei. Speichere eine im Menü der geplanten Ausfahrt.",
  "site.save": "Website als ZIP laden",
  "site.saving": "Website wird gepackt …",
  "site.text": "Ganz Zugwerk mit der Karte dieser Ausfahrt, für deinen eigenen Webspace. Ohne Namen und Ausfahrten.",

  address: "Zugwerk auf dem Handy öffnen",
  "address.this": "Richte die Kamera des Handys auf diesen Code. Er öffnet dort diese Seite.",
  "address.link": "Link für das Handy",
  "address.other":
    "Ein Handy gibt sein GPS nur einer Adresse, die mit https:// beginnt, und diese hier genügt nicht. Jede der folgenden geht:",
  "address.any": "Jedes andere Zugwerk im Netz, etwa das deines Vereins. Die Ausfahrtdatei bringt ihre Karte mit.",
  "address.zip": "Dein Webspace: Entpacke das ZIP aus Schritt 2 und lade seine Dateien in einen beliebigen Ordner.",
  "address.folder": "Dein Webspace: Lade die Dateien dieser Website in einen beliebigen Ordner.",
  "address.pages":
    "GitHub Pages: Forke Zugwerk, wähle unter Settings → Pages „GitHub Actions“ und starte unter Actions „Publish on GitHub Pages“.",
  "address.tunnel":
    "Mit --tunnel gestartet, gibt Zugwerk diesem Laptop eine Adresse. Sie kann beim nächsten Start wechseln; setze auf dem Handy ein Lesezeichen oder installiere die App.",

  check: "Handy prüfen",
  "check.text":
    "Geprüft wird das Gerät in deiner Hand. Auf dem Handy findest du diese Liste unter Ausfahrten → Bereit für Sonntag.",
  insecure:
    "Diese Adresse ist nicht HTTPS. Der Browser erlaubt daher weder Speichern noch GPS noch einen wachen Bildschirm.",
  "verdict.good": "Erledigt",
  "verdict.open": "Offen",
  "verdict.limited": "Eingeschränkt",
  yes: "Ja",
  no: "Nein",
  installed: "Installiert",
  "installed.yes": "Zugwerk läuft als App.",
  "installed.no":
    "Noch nicht. Es geht auch im Browser, aber eine App findest du leichter, und ihre Daten sind sicherer. Wähle im Browsermenü „Installieren“ oder „Zum Home-Bildschirm“.",
  "installed.must":
    "Das zuerst: Tippe auf Teilen, dann auf „Zum Home-Bildschirm“, und mach in der installierten App weiter. Sie hat einen eigenen Speicher.",
  "installed.do": "Als App installieren",
  saved: "App gespeichert",
  "saved.yes": "Sie öffnet sich unter dieser Adresse auch ohne Empfang.",
  ride: "Ausfahrt auf diesem Gerät",
  "ride.no": "Öffne die Datei aus Schritt 2 oder plane die Ausfahrt hier.",
  gps: "GPS",
  "gps.try": "GPS testen",
  "gps.off": "Es zählt die Kreuzungen für dich. Der Browser fragt um Erlaubnis.",
  "gps.searching": "Dein Standort wird gesucht. Draußen geht es schneller.",
  "gps.on": "Es findet dich auf {metres} m genau.",
  "gps.rough": "Bisher nur auf {metres} m genau. Geh nach draußen und erlaube den genauen Standort.",
  "gps.denied":
    "Nicht erlaubt. Erlaube dieser Website in den Browsereinstellungen den Standort oder tippe die Kreuzungen von Hand.",
  "gps.insecure": "Unter dieser Adresse gibt es keins. Du kannst die Kreuzungen von Hand tippen.",
  voice: "Stimme",
  "voice.try": "Stimme testen",
  "voice.sample": "In 100 Metern links abbiegen.",
  "voice.untried": "Sie sagt an, wo es langgeht. Stell den Ton laut.",
  "voice.asking": "Hast du sie gehört?",
  "voice.heard": "Der Weg wird angesagt, solange der Bildschirm an ist.",
  "voice.unheard":
    "Prüfe Medienlautstärke, Stummschalter und verbundene Kopfhörer. Der Bildschirm zeigt den Weg auch so.",
  "voice.none":
    "Dieses Gerät hat keine deutsche Stimme, die offline geht. Füge in seinen Spracheinstellungen eine hinzu oder lies den Weg vom Bildschirm ab.",
  screen: "Bildschirmsperre",
  "screen.try": "Bildschirm testen",
  "screen.untried": "Ist der Bildschirm aus, bekommt ein Browser keinen Standort.",
  "screen.on": "Der Bildschirm bleibt an, solange du mit GPS fährst. Nimm eine Powerbank mit.",
  "screen.refused":
    "Zugwerk darf den Bildschirm nicht wach halten. Schalte den Energiesparmodus aus oder stell die Sperre für die Fahrt auf „Nie“.",
  "summary.open": "{count} Punkt ist noch offen.|{count} Punkte sind noch offen.",
  "summary.limited": "Bereit für Sonntag, mit {count} Einschränkung.|Bereit für Sonntag, mit {count} Einschränkungen.",
  "summary.good": "Bereit für Sonntag.",
  "summary.rehearse": "Zur Sicherheit: Schalte den Flugmodus ein, schließe Zugwerk und öffne die Ausfahrt noch einmal.",
};

export const t = translator(en, de);
