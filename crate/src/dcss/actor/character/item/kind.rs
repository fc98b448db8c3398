//! What an item's name stands for: an ordinary item, an unrandart or a random artefact.

use super::{
    egos::{AMULETS, ARMOUR_EGOS, Ego, GIZMO_EFFECTS, RINGS},
    line::{Line, Source},
};
use crate::{
    dcss::{
        actor::Weapon,
        release::{ArmourType, Form, Release, Unrand},
        terms::{BRANDS, Brand},
    },
    names,
    refusal::{Refusal, Result},
};

/// The game's other names for a thing, some of them from older versions, and the name in our tables.
const OTHER_NAMES: [(&str, &str); 19] = [
    ("exec axe", "executioner's axe"),
    ("g.spiked club", "giant spiked club"),
    ("triple xbow", "triple crossbow"),
    ("hammer", "mace"),
    ("scythe", "halberd"),
    ("death talisman", "talisman of death"),
    ("gold dragon", "golden dragon"),
    ("dragon armour", "dragon scales"),
    ("large shield", "tower shield"),
    ("centaur barding", "barding"),
    ("naga barding", "barding"),
    ("wizard hat", "hat"),
    ("hand crossbow", "hand cannon"),
    ("hunting sling", "sling"),
    ("of magic resistance", "of willpower"),
    ("of protection from magic", "of willpower"),
    ("of preservation", "of corrosion resistance"),
    ("staff of death", "staff of necromancy"),
    ("staff of poison", "staff of alchemy"),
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

pub struct ItemKind {
    /// As our tables have it. A random artefact's own name is dropped, so that it never reaches a link.
    pub name: String,
    pub base: Base,
    /// The tokens that its base and ego imply.
    pub implied: String,
    /// As one word, which is read as if it stood in braces.
    pub unknown_ego: Option<String>,
    pub unrand: Option<&'static Unrand>,
    pub is_artefact: bool,
}

impl ItemKind {
    pub fn of(release: &'static Release, line: &Line, source: Source) -> Result<Self> {
        if line.installed {
            return Self::random_artefact(release, "gizmo");
        }
        let name = modern(line.name);
        let ordinary = Self::ordinary(release, &name);
        // "a shield of resistance" is an ordinary one, from the days before kite shields.
        let unrand = unrand_named(release, line.name)
            .filter(|unrand| unrand.name == line.name || !line.indefinite || ordinary.is_err());
        if let Some(unrand) = unrand.or_else(|| shortened_unrand(release, line, &name)) {
            return Self::unrand(release, unrand);
        }
        match (base_and_epithet(release, &name), ordinary) {
            (Some((base, epithet)), ordinary) if is_epithet(epithet, line, source, ordinary.is_ok()) => {
                refuse_misspelt_unrand(release, line, source)?;
                Self::random_artefact(release, base)
            }
            (_, Err(_)) if is_gizmo(line) => Self::random_artefact(release, "gizmo"),
            (Some((base, epithet)), Err(refusal)) => match epithet.strip_prefix("of ") {
                Some(_) if source == Source::Typed && !line.braces.is_empty() => Err(refusal),
                Some(_) if source == Source::Typed => Err(Refusal::new(format!(
                    "{refusal} For an artefact, add its properties in braces, as in {{rF+ Str+3}}."
                ))),
                // What is worn must not be lost for an ego of another version, which is flagged as not counted.
                Some(ego) if line.in_use || source == Source::Summary => {
                    let unknown_ego = Some(ego.replace(' ', "_"));
                    Ok(Self { unknown_ego, ..Self::ordinary(release, base)? })
                }
                _ => Err(refusal),
            },
            (_, ordinary) => ordinary,
        }
    }

    /// `name` is in lower case.
    pub fn ordinary(release: &'static Release, name: &str) -> Result<Self> {
        let (head, ego) = name.split_once(" of ").map_or((name, None), |(head, ego)| (head, Some(ego)));
        let with_ego = |egos: &[Ego]| ego.map_or(Ok(""), |ego| tokens_of(egos, ego));
        let talisman = release.forms().iter().find(|form| form.talisman.as_deref() == Some(name));
        let (base, implied) = if let Some(form) = talisman {
            (Base::Talisman(form), String::new())
        } else if let Some(armour) = release.armour().iter().find(|armour| armour.name == head) {
            (Base::Armour(armour), format!("{} {}", armour.tokens, with_ego(&ARMOUR_EGOS)?))
        } else if head == "ring" {
            (Base::Ring, with_ego(&RINGS)?.to_owned())
        } else if head == "amulet" {
            (Base::Amulet, with_ego(&AMULETS)?.to_owned())
        } else if name == "gizmo" {
            (Base::Gizmo, String::new())
        } else if release.weapons().iter().any(|weapon| head.ends_with(&weapon.name)) {
            let weapon = Weapon::parse(release, name)?;
            (Base::Weapon(weapon), weapon.base.tokens.clone())
        } else {
            let known: Vec<&str> = base_names(release).chain(unrand_names(release)).collect();
            return Err(names::unknown("item", head, &known));
        };
        Ok(Self { name: name.to_owned(), base, implied, unknown_ego: None, unrand: None, is_artefact: false })
    }

    fn random_artefact(release: &'static Release, base: &str) -> Result<Self> {
        Ok(Self { is_artefact: true, ..Self::ordinary(release, base)? })
    }

    fn unrand(release: &'static Release, unrand: &'static Unrand) -> Result<Self> {
        let Self { mut base, implied, .. } = Self::ordinary(release, &unrand.base)?;
        let egos: &[Ego] = if matches!(base, Base::Amulet) { &AMULETS } else { &ARMOUR_EGOS };
        let ego = match &mut base {
            Base::Weapon(weapon) => {
                weapon.base = unrand.own_weapon.as_ref().unwrap_or(weapon.base);
                weapon.brand = Brand::spelled(&unrand.ego);
                if weapon.brand.is_some() { "" } else { &unrand.ego }
            }
            _ => tokens_of(egos, &unrand.ego).unwrap_or_default(),
        };
        let implied = format!("{implied} {ego}");
        Ok(Self {
            name: unrand.name.clone(),
            base,
            implied,
            unknown_ego: None,
            unrand: Some(unrand),
            is_artefact: true,
        })
    }
}

fn base_names(release: &'static Release) -> impl Iterator<Item = &'static str> {
    let gear = release
        .armour()
        .iter()
        .map(|armour| &armour.name)
        .chain(release.weapons().iter().map(|weapon| &weapon.name));
    gear.chain(release.forms().iter().filter_map(|form| form.talisman.as_ref()))
        .map(String::as_str)
        .chain(["ring", "amulet", "gizmo"])
}

fn unrand_names(release: &'static Release) -> impl Iterator<Item = &'static str> {
    release.unrands().iter().map(|unrand| unrand.name.as_str())
}

/// An ego goes by its name or by its abbreviation.
fn tokens_of(egos: &[Ego], ego: &str) -> Result<&'static str> {
    let abbreviates =
        |(_, tokens): &&Ego| !ego.is_empty() && tokens.trim_end_matches('#').eq_ignore_ascii_case(ego);
    Ok(egos.iter().find(abbreviates).map_or_else(|| names::find("ego", ego, egos, |(name, _)| name), Ok)?.1)
}

/// In lower case, and in the words of our tables.
fn modern(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    let name = match name.split_once(' ') {
        _ if name.split(' ').next() == Some("shield") => format!("kite {name}"),
        // An artefact staff leads with its school.
        Some((school, rest))
            if rest.split(' ').next() == Some("staff") && Brand::spelled(school).is_none() =>
        {
            format!("staff of {school}{}", &rest["staff".len()..])
        }
        _ => name,
    };
    OTHER_NAMES.iter().fold(name, |name, (other, ours)| name.replace(other, ours))
}

/// Whatever its letter case, and with or without its quotes and apostrophes.
fn unrand_named(release: &'static Release, name: &str) -> Option<&'static Unrand> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b"\"'".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    // It renames itself when the fighting is fierce.
    let name = if name.eq_ignore_ascii_case("Screaming Sword") { "Singing Sword" } else { name };
    release.unrands().iter().find(|unrand| letters(&unrand.name).eq(letters(name)))
}

/// The top of a dump cuts a weapon's long name to its type, as in `+8 katana`, and only its powers may tell it apart.
fn shortened_unrand(release: &'static Release, line: &Line, modern_name: &str) -> Option<&'static Unrand> {
    if line.definite || line.indefinite {
        return None;
    }
    let braces = line.braces.first().unwrap_or(&"").to_ascii_lowercase();
    let has_powers = |unrand: &&Unrand| {
        // A power that is also a brand, as the storm bow's is, tells only when it follows the real brand.
        let telling =
            |power: &String| Brand::spelled(power).is_none() || braces.contains(&format!(", {power}"));
        unrand.powers.iter().all(|power| braces.contains(&power.to_ascii_lowercase()))
            && unrand.powers.iter().any(telling)
    };
    let is_type =
        |unrand: &&Unrand| unrand.type_name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(line.name));
    let typed: Vec<&Unrand> = release.unrands().iter().filter(is_type).collect();
    match typed[..] {
        [only] => Some(only),
        [] if !release.weapons().iter().any(|weapon| weapon.name == modern_name) => None,
        [] => release.unrands().iter().filter(|unrand| unrand.base == modern_name).find(has_powers),
        _ => typed.into_iter().find(has_powers),
    }
}

/// The longest base that starts the name, and what follows it.
fn base_and_epithet<'n>(release: &'static Release, name: &'n str) -> Option<(&'static str, &'n str)> {
    let split = |base: &'static str| {
        let rest = name.strip_prefix(base).filter(|rest| rest.is_empty() || rest.starts_with([' ', '"']))?;
        Some((base, rest.trim_start()))
    };
    base_names(release).filter_map(split).max_by_key(|(base, _)| base.len())
}

/// Whether what follows the base is a random artefact's name, and so means nothing even if it reads like an ego.
fn is_epithet(epithet: &str, line: &Line, source: Source, is_ordinary: bool) -> bool {
    let has_braces = !line.braces.is_empty();
    // The game prints egos in lower case and these names with capitals. An artefact ring has no plus.
    let is_capitalised = line.name.starts_with(|c: char| c.is_ascii_lowercase())
        && line.name.contains(|c: char| c.is_ascii_uppercase())
        && epithet != "of the archmagi"
        && !(line.plus.is_some() && line.name.starts_with("ring of"));
    match source {
        Source::Inventory => line.definite || epithet.starts_with('"'),
        _ if is_ordinary => is_capitalised && epithet.starts_with("of ") && has_braces,
        _ => match epithet.strip_prefix("of ") {
            Some(name) if !is_capitalised && !line.definite && is_misspelt_ego(name) => false,
            Some(_) if source == Source::Summary => is_capitalised,
            Some(_) => has_braces || line.definite,
            None => line.definite || epithet.starts_with('"'),
        },
    }
}

fn is_misspelt_ego(name: &str) -> bool {
    let egos = ARMOUR_EGOS.iter().chain(&RINGS).chain(&AMULETS).map(|&(ego, _)| ego);
    egos.chain(BRANDS.iter().map(|(_, spellings)| spellings[0])).any(|ego| is_slip(name, ego))
}

fn is_slip(text: &str, meant: &str) -> bool {
    text.len().abs_diff(meant.len()) < 3 && strsim::osa_distance(text, meant) <= (meant.len() / 6).min(2)
}

/// With no braces, a slip in an unrandart's name would leave a plain item.
fn refuse_misspelt_unrand(release: &'static Release, line: &Line, source: Source) -> Result<()> {
    let name = line.name.to_ascii_lowercase();
    match unrand_names(release).find(|unrand| is_slip(&name, &unrand.to_ascii_lowercase())) {
        Some(meant) if source == Source::Typed && line.braces.is_empty() => {
            Err(names::unknown("unrandart", line.name, &[meant]))
        }
        _ => Ok(()),
    }
}

/// A gizmo's name is made up, so only its effect gives it away.
fn is_gizmo(line: &Line) -> bool {
    let braces = line.braces.first().unwrap_or(&"").to_ascii_lowercase();
    let has = |token: &str| braces.split([' ', ',']).any(|written| written.eq_ignore_ascii_case(token));
    line.plus.is_none() && GIZMO_EFFECTS.iter().any(|effect| effect.split(' ').all(has))
}
