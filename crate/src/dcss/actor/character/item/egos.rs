//! The egos of armour, jewellery and gizmos, as the game spells and abbreviates them.

/// An ego's name, and its tokens as the game abbreviates it, where `#` stands for the item's plus.
pub type Ego = (&'static str, &'static str);

#[rustfmt::skip]
pub const ARMOUR_EGOS: [Ego; 45] = [
    ("protection", "AC+3"), ("strength", "Str+3"), ("intelligence", "Int+3"), ("dexterity", "Dex+3"),
    ("fire resistance", "rF+"), ("cold resistance", "rC+"), ("resistance", "rC+ rF+"), ("positive energy", "rN+"),
    ("poison resistance", "rPois"), ("corrosion resistance", "rCorr"), ("willpower", "Will+"), ("see invisible", "SInv"),
    ("command", "Command"), ("death", "Death"), ("resonance", "Resonance"), ("energy", "Energy"), ("guile", "Guile"),
    ("harm", "Harm"), ("air", "Air"), ("archery", "Archery"), ("attunement", "Attunement"), ("earth", "Earth"),
    ("fire", "Fire"), ("flying", "Fly"), ("glass", "Glass"), ("hurling", "Hurl"), ("ice", "Ice"), ("infusion", "Infuse"),
    ("invisibility", "+Inv"), ("light", "Light"), ("mayhem", "Mayhem"), ("mesmerism", "Mesmerism"),
    ("parrying", "Parrying"), ("ponderousness", "Ponderous"), ("pyromania", "Pyromania"), ("rampaging", "Rampage"),
    ("reflection", "Reflect"), ("repulsion", "Repulsion"), ("shadows", "Shadows"), ("sniping", "Snipe"),
    ("stardust", "Stardust"), ("stealth", "Stlth+"), ("the archmagi", "Archmagi"), ("spirit shield", "Spirit"),
    ("wrath", "*Rage"),
];

#[rustfmt::skip]
pub const RINGS: [Ego; 17] = [
    ("protection", "AC#"), ("evasion", "EV#"), ("slaying", "Slay#"), ("strength", "Str#"), ("intelligence", "Int#"),
    ("dexterity", "Dex#"), ("protection from fire", "rF+"), ("protection from cold", "rC+"), ("positive energy", "rN+"),
    ("poison resistance", "rPois"), ("resist corrosion", "rCorr"), ("willpower", "Will+"), ("wizardry", "Wiz"),
    ("see invisible", "SInv"), ("flight", "Fly"), ("magical power", "MP+9"), ("stealth", "Stlth+"),
];

#[rustfmt::skip]
pub const AMULETS: [Ego; 10] = [
    ("reflection", "Reflect SH+5"), ("the acrobat", "Acrobat"), ("wildshape", "Wildshape"), ("regeneration", "Regen+"),
    ("chemistry", "Chemistry"), ("dissipation", "Dissipate"), ("faith", "Faith"), ("guardian spirit", "Spirit"),
    ("magic regeneration", "RegenMP+"), ("nothing", ""),
];

/// A Coglin's gizmo has exactly one of these. The first four are egos, and the rest are pairs of properties.
pub const GIZMO_EFFECTS: [&str; 7] =
    ["SpellMotor", "Gadgeteer", "RevGuard", "AutoDazzle", "Regen+ RegenMP+", "Clar RMsl", "Rampage Acrobat"];
