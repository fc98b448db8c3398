//! A new character, as the game makes one: `give_items_skills`.

use std::{cmp::Reverse, rc::Rc};

use super::{Character, God, Item, Mutation, Sheet, Worship};
use crate::{
    dcss::{
        actor::Weapon,
        release::{Background, Release, Schooling, Species, SpeciesTrait, Spell},
        terms::{Skill, Slot},
    },
    names,
    order::Order,
    refusal::{Result, refuse},
};

/// A background's levels are priced at this species' aptitudes.
const STANDARD_SPECIES: &str = "Human";
/// A species that cannot wear this learns Dodging in place of Armour.
const LIGHT_ARMOUR: &str = "leather armour";
const SECOND_WEAPON: &str = "+0 dagger";
const HAUNTED_ARMOUR: &str = "cloak";

pub struct Start {
    pub character: Character,
    /// The choices, and the one that is taken.
    pub weapons: Vec<&'static str>,
    pub weapon: Option<&'static str>,
    /// Both in ASCII order.
    pub pack: Vec<(&'static str, i32)>,
    pub library: Vec<&'static str>,
    pub memorised: Vec<&'static Spell>,
    pub place: &'static str,
}

impl Start {
    /// Why the game never makes this character, or none that can be known beforehand.
    pub fn bar_to(species: &Species, background: &Background) -> Option<String> {
        let (who, what) = (&species.name, &background.name);
        Some(match () {
            () if background.random => {
                format!("A {what} is rolled afresh for each game; paste a dump of yours.")
            }
            () if species.has(SpeciesTrait::Coloured) => {
                format!("A {who} starts as a plain Draconian, and gains its colour later.")
            }
            () if background.forbidden.contains(who) => format!("The game allows no {who} {what}."),
            () => return None,
        })
    }

    pub fn new(
        release: &'static Release,
        species: &'static Species,
        background: &'static Background,
        weapon: Option<&str>,
    ) -> Result<Self> {
        if let Some(why) = Self::bar_to(species, background) {
            refuse!("{why}");
        }
        let (born, more) = (species.attributes, background.attributes);
        let mut character =
            Character::new(release, species, 1, [born.0 + more.0, born.1 + more.1, born.2 + more.2]);
        let weapons = choices(&character, background)?;
        let weapon = match weapon {
            Some(name) if weapons.is_empty() => {
                refuse!(
                    "A {} has no choice of weapon, so cannot take {}.",
                    background.name,
                    names::quote(name)
                )
            }
            Some(name) => Some(names::find("starting weapon", name, weapons.iter().copied(), |name| name)?),
            None => weapons.iter().copied().min_by_key(|name| Reverse(merit(&character, name))),
        };
        equip(&mut character, background, weapon)?;
        character.skills = skills(&character, background)?;
        character.worship =
            Worship { god: background.god.as_deref().map(God::named).transpose()?, piety: background.piety };
        character.form = background.form.as_deref().map_or(Ok(character.form), |form| release.form(form))?;

        let mut memorised =
            background.spells.iter().map(|name| release.spell(name)).collect::<Result<Vec<_>>>()?;
        let mut library: Vec<&str> = memorised.iter().map(|spell| spell.name.as_str()).collect();
        library.order();
        if character.mutations[Mutation::InnateCaster] == 0 {
            memorised.truncate(1);
            memorised.retain(|spell| spell.level == 1);
        }
        let place = background.place.as_ref().unwrap_or(&release.floors()[0].name);
        Ok(Self { character, weapons, weapon, pack: pack(species, background), library, memorised, place })
    }
}

/// Only those that leave a hand for the background's shield: `_get_weapons`.
fn choices(character: &Character, background: &'static Background) -> Result<Vec<&'static str>> {
    let mut has_shield = false;
    for text in &background.gear {
        has_shield |= Item::parse(character.release, text)?.armour().is_some_and(|armour| armour.blocks > 0);
    }
    let suits = |weapon| character.slots(Slot::Weapon) > 0 && (!has_shield || character.hands(weapon) == 1);
    let names = background.weapons.iter().map(|name| background.issued_to(character.species, name));
    Ok(names.filter(|name| weapon_named(character, name).is_none_or(suits)).collect())
}

fn weapon_named(character: &Character, name: &str) -> Option<Weapon> {
    let base = character.release.weapons().iter().find(|base| base.name == name)?;
    Some(Weapon { base, plus: 0, brand: None })
}

/// The game has no default. Ours has the best aptitude, and then the most damage.
fn merit(character: &Character, choice: &str) -> (Option<i32>, i32) {
    let bare = (Skill::UnarmedCombat, 3 + 2 * character.mutations[Mutation::Claws]);
    let (skill, damage) =
        weapon_named(character, choice).map_or(bare, |Weapon { base, .. }| (base.skill, base.damage));
    (character.species.aptitude(skill), damage)
}

/// `newgame_make_item`.
fn equip(character: &mut Character, background: &Background, choice: Option<&str>) -> Result<()> {
    let (release, species) = (character.release, character.species);
    let chosen = choice.filter(|name| weapon_named(character, name).is_some());
    let chosen = chosen.map(|name| background.chosen.as_deref().unwrap_or("+0 #").replace('#', name));
    let gear = background.gear.iter().map(|text| background.issued_to(species, text));
    for text in chosen.as_deref().into_iter().chain(gear) {
        let item = fitted(character, Item::parse(release, text)?)?;
        character.equipment.extend(character.fits(&item).then(|| Rc::new(item)));
    }
    character.equipment.order_by_key(|item| item.slot() != Slot::Weapon);
    let second = background.exception_for(species).and_then(|exception| exception.second_weapon.as_deref());
    let (second, mut sheet) = (Item::parse(release, second.unwrap_or(SECOND_WEAPON))?, Sheet::of(character));
    if sheet.worn_in(Slot::Weapon).is_some() && sheet.room.take(character, &second).is_some() {
        character.equipment.push(Rc::new(second));
    }
    Ok(())
}

/// The item, or what stands in for it on this body.
fn fitted(character: &Character, item: Item) -> Result<Item> {
    let Some(armour) = item.armour().filter(|_| !character.fits(&item)) else { return Ok(item) };
    let (plus, name) = match &armour.stand_in {
        _ if armour.slot == Slot::Body && character.species.has(SpeciesTrait::Haunts) => {
            (item.plus.max(1), HAUNTED_ARMOUR)
        }
        Some(name) => (item.plus, name.as_str()),
        None => return Ok(item),
    };
    Item::parse(character.release, &format!("{plus:+} {name}"))
}

/// What a Human would get: `give_job_skills`.
fn levels(character: &Character, background: &Background) -> [i32; Skill::ALL.len()] {
    let (species, mut levels) = (character.species, [0; Skill::ALL.len()]);
    let more = background.exception_for(species).map_or(0, |exception| exception.more_weapon_skill);
    let of_weapon = (Sheet::of(character).weapon_skill(), background.weapon_skill + more);
    let schooled = background.schooling.map(|schooling| match schooling {
        Schooling::Armour if character.slots(Slot::Body) > 0 => (Skill::Armour, 2),
        Schooling::BetterDefence if species.aptitude(Skill::Armour) >= species.aptitude(Skill::Dodging) => {
            (Skill::Armour, 1)
        }
        _ => (Skill::Dodging, 1),
    });
    for (skill, level) in background.skills.iter().copied().chain([of_weapon]).chain(schooled) {
        levels[skill as usize] += level;
    }
    levels
}

/// In tenths. Every species gets the same points, and makes its own levels of them: `reassess_starting_skills`.
fn skills(character: &Character, background: &Background) -> Result<[i32; Skill::ALL.len()]> {
    let Character { release, species, .. } = *character;
    let (standard, levels) = (release.species(STANDARD_SPECIES)?, levels(character, background));
    let mut points = Skill::ALL.map(|skill| match levels[skill as usize] {
        0 => 0,
        level => standard.costs(skill).points(10 * level) + 1,
    });
    if !character.fits(&Item::parse(release, LIGHT_ARMOUR)?) {
        points[Skill::Dodging as usize] += std::mem::take(&mut points[Skill::Armour as usize]);
    }
    for skill in Skill::ALL.into_iter().filter(|&skill| species.aptitude(skill).is_none()) {
        points[skill as usize] = 0;
    }
    let casting = &mut points[Skill::Spellcasting as usize];
    if *casting > 0 {
        *casting = species.costs(Skill::Spellcasting).points(10).max(*casting);
    }
    if character.mutations[Mutation::InnateCaster] > 0 {
        let magic = &mut points[Skill::Spellcasting as usize..=Skill::EarthMagic as usize];
        magic.fill(magic.iter().sum::<i32>() / magic.len() as i32);
    }
    Ok(Skill::ALL.map(|skill| species.costs(skill).level(points[skill as usize], 10)))
}

fn pack(species: &'static Species, background: &'static Background) -> Vec<(&'static str, i32)> {
    let swapped = |entry: &'static (String, i32)| {
        let swap = species.swaps.iter().find(|(name, _)| *name == entry.0);
        swap.map_or(std::slice::from_ref(entry), |(_, instead)| instead)
    };
    let entries = background.pack.iter().flat_map(swapped);
    let mut pack: Vec<(&str, i32)> = entries.map(|(name, number)| (name.as_str(), *number)).collect();
    pack.order();
    pack
}
