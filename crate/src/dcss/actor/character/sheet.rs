//! What a character's gear, mutations, form and god add up to. Every other number starts from here.

use serde::Serialize;
use tsify::Tsify;

use super::{Base, Character, Item, Mutation, Mutations, Room, Status};
use crate::dcss::{
    actor::Weapon,
    release::{FormTrait, Scaled, SpeciesTrait, UnrandTrait},
    terms::{Properties, Property, Size, Skill, Slot},
};

/// What an item of the equipment is doing.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Use {
    Worn,
    /// Or a talisman whose form is not the present one.
    Melded,
    DoesNotFit,
    NoFreeSlot,
}

pub struct Sheet<'a> {
    pub character: &'a Character,
    /// For each item of the equipment.
    pub uses: Vec<Use>,
    /// The slots that the equipment leaves.
    pub room: Room,
    pub offhand_free: bool,
    /// From worn gear and active mutations.
    pub total: Properties,
}

impl<'a> Sheet<'a> {
    pub fn of(character: &'a Character) -> Self {
        let mut sheet = Self {
            character,
            uses: Vec::new(),
            room: character.room(),
            offhand_free: true,
            total: Properties::default(),
        };
        let melds = &character.form.melds;
        for item in &character.equipment {
            let used = match character.fits(item).then(|| sheet.room.take(character, item)) {
                None => Use::DoesNotFit,
                Some(None) => Use::NoFreeSlot,
                Some(Some(offhand)) => {
                    // A crab's one great claw still swings a two-handed weapon.
                    let claw = character.form.has(FormTrait::GreatClaw)
                        && item.weapon().is_some_and(|weapon| character.hands(weapon) == 2);
                    let idle =
                        matches!(item.base, Base::Talisman(form) if !std::ptr::eq(form, character.form));
                    let melded = idle
                        || melds.contains(&item.slot())
                        || offhand && melds.contains(&Slot::Offhand) && !claw;
                    sheet.offhand_free &= melded || !offhand;
                    if melded { Use::Melded } else { Use::Worn }
                }
            };
            if used == Use::Worn {
                sheet.total += item.properties.times(
                    if item.slot() == Slot::Body && character.form.has(FormTrait::DoublesBodyArmour) {
                        2
                    } else {
                        1
                    },
                );
            }
            sheet.uses.push(used);
        }
        for mutation in Mutation::all().filter(|&mutation| character.mutations[mutation] > 0) {
            if let level @ 1.. = sheet.mutation(mutation) {
                sheet.total += mutation.properties(level);
            }
        }
        sheet
    }

    pub fn worn(&self) -> impl Iterator<Item = &'a Item> {
        self.character
            .equipment
            .iter()
            .zip(&self.uses)
            .filter(|(_, used)| **used == Use::Worn)
            .map(|(item, _)| &**item)
    }

    pub fn worn_in(&self, slot: Slot) -> Option<&'a Item> {
        self.worn().find(|item| item.slot() == slot)
    }

    /// What each hand that attacks holds: one or two weapons, or a single none.
    pub fn weapons(&self) -> Vec<Option<Weapon>> {
        let weapons: Vec<_> = self.worn().filter_map(Item::weapon).map(Some).collect();
        if weapons.is_empty() { vec![None] } else { weapons }
    }

    pub fn weapon_skill(&self) -> Skill {
        self.worn().find_map(Item::weapon).map_or(Skill::UnarmedCombat, |weapon| weapon.base.skill)
    }

    pub fn shoots(&self) -> bool {
        self.worn().filter_map(Item::weapon).any(|weapon| weapon.base.ranged)
    }

    pub fn wears(&self, wanted: UnrandTrait) -> bool {
        self.worn().any(|item| item.has(wanted))
    }

    /// How many worn items bear a token, such as `Ponderous`.
    pub fn count_worn(&self, token: &str) -> i32 {
        self.worn().filter(|item| item.bears(token)).count() as i32
    }

    /// An orb is none.
    pub fn shield(&self) -> Option<&'a Item> {
        self.worn().find(|item| item.armour().is_some_and(|armour| armour.blocks > 0))
    }

    /// The level in force: 0 where the form or a status suppresses it.
    pub fn mutation(&self, mutation: Mutation) -> i32 {
        let character = self.character;
        let kept_by_dragon = || {
            mutation == Mutation::ArmouredTail
                || character.species.kept_as_dragon.iter().any(|name| name == mutation.name())
        };
        let melted = matches!(mutation, Mutation::Icemail | Mutation::CondensationShield)
            && character.has(Status::IcemailDepleted);
        let suppressed = mutation.is_off_in(character.form)
            && !(character.form.has(FormTrait::Dragon) && kept_by_dragon());
        if melted || suppressed { 0 } else { character.mutations[mutation] }
    }

    /// What protean grace adds to EV and to slaying: one for each other mutation gained, up to 7.
    pub fn protean_grace(&self) -> i32 {
        if self.mutation(Mutation::ProteanGrace) == 0 {
            return 0;
        }
        let Character { species, xl, mutations, other_mutations, .. } = self.character;
        let innate = Mutations::innate(species, *xl);
        let gained = Mutation::all().filter(|&mutation| mutations[mutation] > innate[mutation]).count();
        ((gained + other_mutations.len()) as i32 - 1).clamp(0, 7)
    }

    /// `player::slaying`. Augmentation is taken at full HP.
    pub fn slaying(&self) -> i32 {
        self.total[Property::Slay] + self.protean_grace()
    }

    /// Strength, intelligence and dexterity as displayed, which can be negative.
    pub fn attributes(&self) -> [i32; 3] {
        let Character { attributes, form, worship, .. } = self.character;
        let properties = [Property::Str, Property::Int, Property::Dex];
        std::array::from_fn(|at| {
            (attributes[at]
                + self.total[properties[at]]
                + form.properties[properties[at]]
                + worship.attribute_bonus())
            .min(125)
        })
    }

    pub fn str(&self) -> i32 {
        self.attributes()[0].max(0)
    }

    pub fn int(&self) -> i32 {
        self.attributes()[1].max(0)
    }

    pub fn dex(&self) -> i32 {
        self.attributes()[2].max(0)
    }

    /// The skill's level times `scale`, rounded down. The game uses a different scale in each formula, and the rounding matters.
    pub fn skill(&self, skill: Skill, scale: i32) -> i32 {
        let heroic = skill.is_mundane()
            && self.character.has(Status::Heroism)
            && self.character.species.aptitude(skill).is_some();
        (self.lasting_skill(skill, scale) + if heroic { 5 * scale } else { 0 }).min(27 * scale)
    }

    /// As `skill`, without heroism.
    pub fn lasting_skill(&self, skill: Skill, scale: i32) -> i32 {
        let Character { species, skills, worship, .. } = self.character;
        if species.aptitude(skill).is_none() {
            return 0;
        }
        let tenths = skills[skill as usize];
        let partners = if species.has(SpeciesTrait::TrainsAll) { &[] } else { skill.partners() };
        let shared: i32 = partners
            .iter()
            .map(|&partner| 2 * species.costs(partner).points(skills[partner as usize]) / 5)
            .sum();
        let curses =
            self.worn().flat_map(|item| &item.curses).filter(|raised| raised.contains(&skill)).count() as i32;
        let level = if shared > 0 || curses > 0 {
            let costs = species.costs(skill);
            costs.level(
                costs.points(tenths) + shared + (worship.curse_points(curses, tenths) * costs.factor) as i32,
                scale,
            )
        } else {
            tenths * scale / 10
        };
        let bonus = match skill {
            Skill::Shapeshifting => 5 * scale * self.total[Property::Wildshape],
            _ if skill.is_school() && self.character.form.has(FormTrait::RaisesSchools) => {
                (10 + self.skill(Skill::Shapeshifting, 10).min(70)) * scale / 20
            }
            _ => 0,
        };
        (level + bonus).clamp(0, 27 * scale)
    }

    /// In hundredths.
    pub fn form_level(&self) -> i32 {
        self.skill(Skill::Shapeshifting, 100).min(100 * self.character.form.skill.1)
    }

    /// A figure of the form, in hundredths.
    pub fn form_value(&self, Scaled { base, scaling, by_xl }: Scaled) -> i32 {
        100 * base
            + match self.character.form.skill {
                _ if by_xl => 100 * scaling * self.character.xl / 27,
                (least, most) if least == most => 0,
                (least, most) => (self.form_level() - 100 * least) * scaling / (most - least),
            }
    }

    /// A mutation's level, unless armour covers it.
    pub fn uncovered(&self, mutation: Mutation, slot: Slot) -> i32 {
        if self.worn_in(slot).is_some() { 0 } else { self.mutation(mutation) }
    }

    pub fn claws(&self) -> i32 {
        if self.character.form.has(FormTrait::Claws) {
            3
        } else {
            self.uncovered(Mutation::Claws, Slot::Gloves)
        }
    }

    /// Whether gloves or boots would cover something that it fights with.
    pub fn has_claws_or_hooves(&self) -> bool {
        [Mutation::Claws, Mutation::Hooves, Mutation::Talons]
            .iter()
            .any(|&mutation| self.mutation(mutation) > 0)
    }

    pub fn body_size(&self) -> Size {
        self.character.form.size.unwrap_or(self.character.species.size)
    }

    pub fn encumbrance(&self) -> i32 {
        self.encumbrance_divided_by(1)
    }

    fn encumbrance_divided_by(&self, divisor: i32) -> i32 {
        let worn = self.worn_in(Slot::Body).and_then(Item::armour).map_or(0, |armour| armour.encumbrance);
        (worn / divisor - 2 * self.mutation(Mutation::SturdyFrame)).max(0)
    }

    /// `scale` is 200 for hundredths of EV, and 40 for twentieths of an aut.
    pub fn armour_penalty(&self, scale: i32) -> i32 {
        self.penalty_of(self.encumbrance(), scale)
    }

    /// As `armour_penalty`, for a launcher's delay: archery halves the encumbrance.
    pub fn launcher_penalty(&self, scale: i32) -> i32 {
        self.penalty_of(self.encumbrance_divided_by(1 + self.count_worn("Archery").min(1)), scale)
    }

    fn penalty_of(&self, encumbrance: i32, scale: i32) -> i32 {
        scale * encumbrance.pow(2) * (450 - self.skill(Skill::Armour, 10)) / (5 * (self.str() + 3)) / 450
    }

    pub fn shield_penalty(&self, scale: i32) -> i32 {
        let encumbrance = self.shield().and_then(Item::armour).map_or(0, |shield| shield.encumbrance);
        scale * encumbrance.pow(2) * (270 - self.skill(Skill::Shields, 10)) / (25 + 5 * self.str()) / 270
    }
}
