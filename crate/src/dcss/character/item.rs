//! Items, each reduced to a base type, a plus and a set of properties.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{FORMS, Form, Properties, Property, Skill, Slot, god, item_text};
use crate::{
    dcss::{
        Size,
        weapon::{Brand, WEAPON_TYPES, Weapon, WeaponType, split_plus},
    },
    json, names,
    refusal::{Result, refuse},
};

pub static ARMOUR_TYPES: LazyLock<Vec<ArmourType>> =
    LazyLock::new(|| json::table(include_str!("../../../data/armour.jsonl")));
pub static UNRANDS: LazyLock<Vec<Unrand>> =
    LazyLock::new(|| json::table(include_str!("../../../data/unrands.jsonl")));

const LONGEST: usize = 300;
const MOST_PROPERTY: i32 = 100;

#[derive(Deserialize)]
pub struct ArmourType {
    pub name: String,
    pub slot: Slot,
    pub ac: i32,
    pub encumbrance: i32,
    /// The smallest and largest torso that it fits.
    pub sizes: (Size, Size),
    /// 0 for all but shields.
    pub blocks: i32,
    tokens: String,
}

#[derive(Deserialize)]
pub struct Unrand {
    pub name: String,
    base: String,
    plus: i32,
    ego: String,
    tokens: String,
    /// It changes slots, skills or immunities.
    pub special: bool,
    /// Where its damage, accuracy or delay are not its base's.
    own_weapon: Option<WeaponType>,
}

/// An ego and what it gives, where `#` stands for the item's plus. A token that is no `Property` is not modelled.
type Ego = (&'static str, &'static str);

#[rustfmt::skip]
const ARMOUR_EGOS: [Ego; 45] = [
    ("protection", "AC+3"), ("strength", "Str+3"), ("intelligence", "Int+3"), ("dexterity", "Dex+3"),
    ("fire resistance", "rF+"), ("cold resistance", "rC+"), ("resistance", "rF+ rC+"), ("positive energy", "rN+"),
    ("poison resistance", "rPois"), ("corrosion resistance", "rCorr"), ("willpower", "Will+"), ("see invisible", "SInv"),
    ("command", "Command summon_power"), ("death", "Death spell_power"), ("resonance", "Resonance melee_damage"),
    ("energy", "Energy channelling"), ("guile", "Guile weakened_foes"), ("harm", "Harm extra_damage_taken"),
    ("air", ""), ("archery", ""), ("attunement", ""), ("earth", ""), ("fire", ""), ("flying", ""), ("glass", ""),
    ("hurling", ""), ("ice", ""), ("infusion", ""), ("invisibility", ""), ("light", ""), ("mayhem", ""), ("mesmerism", ""),
    ("parrying", ""), ("ponderousness", ""), ("pyromania", ""), ("rampaging", ""), ("reflection", ""), ("repulsion", ""),
    ("shadows", ""), ("sniping", ""), ("stardust", ""), ("stealth", ""), ("the archmagi", ""),
    ("spirit shield", ""), ("wrath", ""),
];

#[rustfmt::skip]
const RINGS: [Ego; 17] = [
    ("protection", "AC#"), ("evasion", "EV#"), ("slaying", "Slay#"), ("strength", "Str#"), ("intelligence", "Int#"),
    ("dexterity", "Dex#"), ("protection from fire", "rF+"), ("protection from cold", "rC+"), ("positive energy", "rN+"),
    ("poison resistance", "rPois"), ("resist corrosion", "rCorr"), ("willpower", "Will+"), ("wizardry", "Wiz"),
    ("see invisible", "SInv"), ("flight", ""), ("magical power", ""), ("stealth", ""),
];

#[rustfmt::skip]
const AMULETS: [Ego; 10] = [
    ("reflection", "SH+5 Reflect"), ("the acrobat", "Acrobat"), ("wildshape", "Wildshape"), ("regeneration", "Regen+"),
    ("chemistry", ""), ("dissipation", ""), ("faith", ""), ("guardian spirit", ""), ("magic regeneration", ""), ("nothing", ""),
];

#[derive(Clone, Copy)]
pub enum Base {
    Armour(&'static ArmourType),
    Weapon(Weapon),
    Ring,
    Amulet,
    Gizmo,
    Talisman(&'static Form),
}

pub struct Item {
    /// As it was written, tidied.
    pub text: String,
    pub base: Base,
    pub plus: i32,
    pub properties: Properties,
    pub unrand: Option<&'static Unrand>,
    pub curses: Vec<&'static [Skill]>,
    /// Its effects that no number here counts.
    pub not_counted: Vec<String>,
}

/// What an item's name says: its base, and the tokens that its base and ego imply.
struct Named {
    base: Base,
    implied: String,
    unrand: Option<&'static Unrand>,
}

impl Item {
    /// Reads `[±plus ]base[ of ego][ {properties}]`, an unrandart's name, or an inventory line.
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > LONGEST {
            refuse!("An item's name may have at most {LONGEST} characters: {}.", names::quote(text));
        }
        let text = item_text::as_property_text(&names::tidy(text), &[]);
        let (name, braces) =
            text.split_once('{').map_or((text.as_str(), None), |(name, rest)| (name, rest.split('}').next()));
        let (plus, name) = split_plus(name.trim())?;
        let Named { mut base, implied, unrand } = named(&item_text::without_pair(name))?;
        let plus = plus.or(unrand.map(|unrand| unrand.plus)).unwrap_or(0);

        let written = braces
            .or(unrand.map(|unrand| unrand.tokens.as_str()))
            .unwrap_or_default()
            .replace("foul flame", "foul_flame");
        let written: Vec<&str> = written.split([' ', ',']).filter(|token| !token.is_empty()).collect();
        if let Some(token) = written.iter().find(|token| {
            Properties::value_of(token).is_some_and(|value| value.unsigned_abs() > MOST_PROPERTY as u32)
        }) {
            refuse!("The property {} is past the limit of ±{MOST_PROPERTY}.", names::quote(token));
        }
        let implied = implied.replace('#', &format!("{plus:+}"));
        let mut properties = Properties::of(&implied);
        properties.overlay(&written);

        let (mut not_counted, mut curses) = (Vec::new(), Vec::new());
        let tokens = implied.split_whitespace().chain(written.iter().copied());
        for token in
            tokens.filter(|token| Properties::value_of(token).is_none()).map(|token| token.replace('_', " "))
        {
            match (&mut base, Brand::spelled(&token.to_ascii_lowercase()), god::curse(&token)) {
                (Base::Weapon(weapon), Some(brand), _) => weapon.brand = Some(brand),
                (.., Some(skills)) => curses.push(skills),
                _ if not_counted.contains(&token) => (),
                _ => not_counted.push(token),
            }
        }
        if let Base::Weapon(weapon) = &mut base {
            weapon.plus = plus;
            not_counted.extend(
                weapon.brand.filter(|brand| !brand.is_counted()).map(|brand| brand.name().to_owned()),
            );
        }
        if unrand.is_some_and(|unrand| unrand.special || matches!(base, Base::Weapon(_))) {
            not_counted.push("its special powers".to_owned());
        }
        Ok(Self { text, base, plus, properties, unrand, curses, not_counted })
    }

    pub fn slot(&self) -> Slot {
        match self.base {
            Base::Armour(armour) => armour.slot,
            Base::Weapon(_) => Slot::Weapon,
            Base::Ring => Slot::Ring,
            Base::Amulet => Slot::Amulet,
            Base::Gizmo => Slot::Gizmo,
            Base::Talisman(_) => Slot::Talisman,
        }
    }

    pub fn armour(&self) -> Option<&'static ArmourType> {
        if let Base::Armour(armour) = self.base { Some(armour) } else { None }
    }

    pub fn weapon(&self) -> Option<Weapon> {
        if let Base::Weapon(weapon) = self.base { Some(weapon) } else { None }
    }

    pub fn is_unrand(&self, name: &str) -> bool {
        self.unrand.is_some_and(|unrand| unrand.name == name)
    }

    /// Whether it has an uncounted effect that is bad for the wearer, or one that is not.
    pub fn has_uncounted(&self, bad: bool) -> bool {
        let is_bad = |effect: &str| {
            let lowers = effect.contains('-') || effect.starts_with(['*', '^']);
            lowers
                || ["ponderous", "extra damage taken", "distortion", "chaos", "bane"]
                    .iter()
                    .any(|ill| names::strip_prefix(effect, ill).is_some())
        };
        self.not_counted.iter().any(|effect| is_bad(effect) == bad)
            || bad && self.properties[Property::Harm] > 0
    }
}

/// Every plain weapon and piece of armour, and every kind of ring and amulet, as the game would print one.
pub fn ordinary_names() -> impl Iterator<Item = String> {
    let weapons = WEAPON_TYPES.iter().map(|base| Weapon { base, plus: 0, brand: None }.to_string());
    let armour =
        ARMOUR_TYPES.iter().map(|armour| item_text::as_property_text(&format!("a +0 {}", armour.name), &[]));
    let rings = RINGS
        .iter()
        .map(|(ego, tokens)| format!("{}ring of {ego}", if tokens.contains('#') { "+4 " } else { "" }));
    weapons.chain(armour).chain(rings).chain(AMULETS.iter().map(|(ego, _)| format!("amulet of {ego}")))
}

/// Letter case decides only where an unrandart and an ordinary item share a name.
fn named(name: &str) -> Result<Named> {
    let exact = UNRANDS.iter().find(|unrand| unrand.name == name);
    let unrand = match (exact, ordinary(&name.to_ascii_lowercase())) {
        (Some(unrand), _) => unrand,
        (None, Ok(named)) => return Ok(named),
        (None, Err(refusal)) => {
            UNRANDS.iter().find(|unrand| unrand.name.eq_ignore_ascii_case(name)).ok_or(refusal)?
        }
    };
    let mut plain = ordinary(&unrand.base)?;
    if let (Base::Weapon(weapon), Some(own)) = (&mut plain.base, &unrand.own_weapon) {
        weapon.base = own;
    }
    let ego = match plain.base {
        Base::Armour(_) => implied_by(&ARMOUR_EGOS, &unrand.ego).ok(),
        _ => None,
    };
    let implied = format!("{} {}", plain.implied, ego.unwrap_or_else(|| unrand.ego.replace(' ', "_")));
    Ok(Named { implied, unrand: Some(unrand), ..plain })
}

fn implied_by(egos: &[Ego], ego: &str) -> Result<String> {
    let (name, tokens) = names::find("ego", ego, egos, |(name, _)| name)?;
    Ok(if tokens.is_empty() { name.replace(' ', "_") } else { (*tokens).to_owned() })
}

fn ordinary(name: &str) -> Result<Named> {
    let (head, ego) = name.split_once(" of ").map_or((name, None), |(head, ego)| (head, Some(ego)));
    let with_ego = |egos: &[Ego]| ego.map_or(Ok(String::new()), |ego| implied_by(egos, ego));
    let (base, implied) = if let Some(form) = FORMS.iter().find(|form| form.talisman.as_deref() == Some(name))
    {
        (Base::Talisman(form), String::new())
    } else if let Some(armour) = ARMOUR_TYPES.iter().find(|armour| armour.name == head) {
        (Base::Armour(armour), format!("{} {}", armour.tokens, with_ego(&ARMOUR_EGOS)?))
    } else if head == "ring" {
        (Base::Ring, with_ego(&RINGS)?)
    } else if head == "amulet" {
        (Base::Amulet, with_ego(&AMULETS)?)
    } else if name == "gizmo" {
        (Base::Gizmo, String::new())
    } else if WEAPON_TYPES.iter().any(|weapon| head.ends_with(&weapon.name)) {
        let weapon = Weapon::parse(name)?;
        (Base::Weapon(weapon), staff_tokens(&weapon.base.name).to_owned())
    } else {
        let known: Vec<&str> =
            item_text::base_names().chain(UNRANDS.iter().map(|unrand| unrand.name.as_str())).collect();
        return Err(names::unknown("item", head, &known));
    };
    Ok(Named { base, implied, unrand: None })
}

fn staff_tokens(name: &str) -> &'static str {
    match name.strip_prefix("staff of ") {
        Some("fire") => "rF+ spell_power",
        Some("cold") => "rC+ spell_power",
        Some("necromancy") => "rN+ spell_power",
        Some("alchemy") => "rPois spell_power",
        Some("air") => "rElec spell_power",
        Some(_) => "spell_power",
        None => "",
    }
}
