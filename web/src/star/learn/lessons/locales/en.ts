/** Each lesson's title, text and task. `tests/games/star/puzzles/test_lessons.py` checks what they claim. */
export const en = {
  turn: "The star",
  "turn.text":
    "The board is a cube of 8 × 8 × 8 cells, folded so that its corners become the eight tips of a star. Armies start in the tips. Yours is blue.",
  "turn.task": "Drag to turn the star.",
  army: "Your army",
  "army.text":
    "The king stands at the very tip. Nine officers guard him, behind a wall of ten pawns. Zoom with the wheel or two fingers; a double tap brings the whole star back.",
  "army.task": "Tap “My army” above the star.",
  look: "Cells and moves",
  "look.text":
    "A cell is named by its tip and three distances from there, such as S5·110. You need not work out any move: every piece shows its own, an opponent's in light blue.",
  "look.task": "Tap a piece of the green army.",
  rook: "The rook",
  "rook.text":
    "It goes straight through the faces of the cells, in six directions. Its lines bend with the star, and lead through the grooves to the three tips next door.",
  "rook.task": "Tap the rook, then take the knight in the red ring.",
  bishop: "The bishop",
  "bishop.text":
    "It slides over the edges of the cells, in twelve directions. From a tip it passes through a hollow of the star to the three tips further off.",
  "bishop.task": "Take the knight with the bishop.",
  unicorn: "The unicorn",
  "unicorn.text":
    "It slides over the corners of the cells, in eight directions. That takes it right through the centre to the opposite tip.",
  "unicorn.task": "Take the knight with the unicorn.",
  queen: "The queen",
  "queen.text":
    "She is rook, bishop and unicorn at once: 26 directions. Where targets crowd, the arrows under the board step from one to the next before you move.",
  "queen.task": "Take the knight with the queen.",
  knight: "The knight",
  "knight.text": "It leaps two cells along one axis and one along another, over anything in between: up to 24 targets.",
  "knight.task": "Take the green knight with yours.",
  pawn: "The pawn",
  "pawn.text":
    "It steps one cell away from its own tip, in one of three directions. It captures only aslant: over an edge, also away from its tip.",
  "pawn.task": "Take the knight with the pawn.",
  promotion: "A new queen",
  "promotion.text":
    "From its home a pawn may step two cells. In the three outermost layers of another tip it becomes a queen. With late promotion, an empty tip next door does not count.",
  "promotion.task": "Make the pawn a queen.",
  king: "The king",
  "king.text":
    "He takes one step in any direction. In check he has red spikes, and a red arrow comes from the attacker. A king with no army left is beaten.",
  "king.task": "Get your king out of check.",
  wormhole: "The wormhole",
  "wormhole.text":
    "If the table plays with it, a queen or unicorn on the line from a tip to the centre may turn there into any other tip.",
  "wormhole.task": "Take the knight through the wormhole.",
  mate: "Checkmate",
  "mate.text":
    "A king in check with no way out is mated. In his tip he has only seven cells to flee to, and a guarded queen right before him covers them all.",
  "mate.task": "Mate the green king in one move.",
  layers: "Keeping track",
  "layers.text":
    "“Focus” fades what does not matter now, “Region” lifts out one tip, “Threats” shows what is attacked, and “Layers” lays the cube out flat.",
  "layers.task": "Tap “Layers”.",
  "race-start": "Three queens at once",
  "race-start.text":
    "Three of your ten pawns stand a double step from the tips next door. Each can become a queen with its very first move, and so can three of Green's.",
  "race-start.task": "Make a queen with your first move.",
  "race-safe": "A safe queen",
  "race-safe.text":
    "A new queen is no use if she is taken at once. The green rook guards two of the three cells on which your pawns would promote.",
  "race-safe.task": "Make a queen that cannot be taken.",
  "race-guard": "Stop the pawn",
  "race-guard.text": "Green is in the race too: the pawn on S5·300 is about to become a queen on S4·200.",
  "race-guard.task": "Guard that cell with your rook.",
  "race-late": "Late promotion",
  "race-late.text":
    "With late promotion, as in the Family preset, an empty tip next door does not count. A pawn has to reach a tip further off, so games begin more calmly.",
  "race-late.task": "Make a queen with the pawn that can.",
  "knight-fork": "The fork",
  "knight-fork.text":
    "A piece that attacks two at once wins one of them. A knight is made for that: it attacks up to 24 cells, where on a flat board it has eight.",
  "knight-fork.task": "Attack king and rook with one leap, then take the rook.",
  "unicorn-fork": "A fork across the star",
  "unicorn-fork.text":
    "From the centre, lines lead into several tips. Two pieces may be far apart and still be forked.",
  "unicorn-fork.task": "Fork king and rook with the unicorn, then take the rook.",
  pin: "The pin",
  "pin.text": "A piece that shields its king may not leave that line. Even a queen cannot run from a pin.",
  "pin.task": "Pin the queen with your rook, and win her.",
  "pinned-guard": "A pinned guard",
  "pinned-guard.text":
    "The green knight seems to guard the bishop. But your rook pins it to its king, so it may not take back.",
  "pinned-guard.task": "Win a piece for nothing.",
  skewer: "The skewer",
  "skewer.text":
    "A pin the other way round: the king is in front and must step aside, and the piece behind him is lost.",
  "skewer.task": "Give check so that you win the queen.",
  discovery: "The discovered attack",
  "discovery.text":
    "Your knight stands between your unicorn and the green king. Wherever it leaps, that is check, so it gets a move for free.",
  "discovery.task": "Attack the queen with the knight, then take her.",
  "face-mate": "The guarded queen",
  "face-mate.text":
    "A king on an outer face of the cube has 17 cells around him. A queen right before him covers all the others, and if she is guarded he cannot take her.",
  "face-mate.task": "Mate in one move.",
  "king-and-queen": "King and queen",
  "king-and-queen.text":
    "Your king can be the guard himself. On an edge of the cube the other king has eleven cells around him, and one of them touches all the rest.",
  "king-and-queen.task": "Mate in one move.",
  smothered: "The smothered mate",
  "smothered.text":
    "As at the start of a game, this king is walled in by seven of his own pieces. A knight's check cannot be blocked, so it is mate unless the knight is taken.",
  "smothered.task": "Mate with the knight.",
  "mate-in-two": "Mate in two",
  "mate-in-two.text":
    "Your knight guards S5·111, but the queen cannot get there in one move. A check brings her nearer, and leaves Green no time to defend.",
  "mate-in-two.task": "Give check, then mate.",
  "wormhole-block": "Check round the corner",
  "wormhole-block.text":
    "A spoke is the line from a tip to the centre. A queen or unicorn on one spoke can turn into any other, and gives check that way too.",
  "wormhole-block.task": "Block the check with your knight.",
  "wormhole-fork": "Seven tips at once",
  "wormhole-fork.text": "A unicorn that steps onto a free spoke looks into all seven other tips.",
  "wormhole-fork.task": "Fork king and rook, then take the rook.",
  "wormhole-mate": "Mate through the wormhole",
  "wormhole-mate.text":
    "The cell right before a king in his tip lies on the spoke. With the wormhole, a queen on any other spoke may be one move away from it.",
  "wormhole-mate.task": "Mate in one move.",
  "foreign-guard": "A stranger as guard",
  "foreign-guard.text":
    "A king may not step onto a cell that any other army attacks. So the purple rook guards your queen against the red king, like it or not.",
  "foreign-guard.task": "Mate Red in one move.",
  finish: "Finish another's mate",
  "finish.text":
    "Purple has given check, and Red could just take that queen. But you move first, and a mate is won by whoever makes the last move of it.",
  "finish.task": "Guard the purple queen, and win.",
  "stop-mate": "Their mate is your loss",
  "stop-mate.text":
    "The first mate ends the game for everyone. Red is about to mate Purple with the queen on S4·111, and then you have lost as well.",
  "stop-mate.task": "Prevent that mate.",
  "must-help": "You must help",
  "must-help.text":
    "With the help duty a mate waits. Whoever moves before the victim must lift it if they can, and the board offers no other move.",
  "must-help.task": "Save the red king.",
  "next-in-turn": "Nobody in between",
  "next-in-turn.text":
    "Your queen could mate either king. But the order is Blue, Red, Purple: Red could help Purple, and nobody moves in time to help Red.",
  "next-in-turn.task": "Make the mate that is final.",
  "no-help": "Out of the helper's reach",
  "no-help.text":
    "A mate is also final if the next player cannot help. Both your queens can go to S4·111, but one of them is keeping the red rook away.",
  "no-help.task": "Mate Purple so that Red cannot help.",
};
