//! What the player's brands and magical staves add to a hit.

use std::cell::RefCell;

use crate::{
    dcss::{
        actor::{Target, Weapon, character::Sheet},
        effect::{
            Victim,
            armour::less_ac,
            brand::{added, distortion, pain},
            harm,
        },
        release::Staff,
        terms::{Brand, Element, Skill},
    },
    dice::Dist,
    memo::Memo,
};

#[derive(Default)]
pub struct Magic {
    pub brand: Option<Brand>,
    /// The staff, its chance to discharge, and the sides of its die.
    pub staff: Option<(Staff, f64, i32)>,
    /// In 256ths.
    pub necromancy: i32,
    /// Levels, up to 2.
    pub harm: i32,
}

/// A brand's mean at each damage dealt. It ignores strength and slaying, so a search shares one among its outfits.
#[derive(Default)]
pub struct BrandMeans(Memo<BrandCase, RefCell<Vec<f64>>>);

/// The brand, Necromancy, harm and the target.
type BrandCase = (Brand, i32, i32, Victim);

impl Magic {
    pub fn of_swing(sheet: &Sheet, weapon: Option<Weapon>) -> Self {
        let staff = weapon.and_then(|weapon| weapon.base.staff).map(|staff| {
            let (chance, sides) = staff.discharge(|school, evocations| {
                sheet.skill(staff.school, school) + sheet.skill(Skill::Evocations, evocations)
            });
            (staff, chance, sides)
        });
        Self {
            brand: weapon.map_or(sheet.character.form.unarmed_brand, |weapon| weapon.brand),
            staff,
            necromancy: sheet.skill(Skill::Necromancy, 256),
            harm: sheet.harm(),
        }
    }

    /// Harm raises each separate amount that the monster loses.
    pub fn harmed(&self, damage: &Dist) -> Dist {
        harm::dealt(self.harm, damage)
    }

    pub fn added_to(&self, dealt: &Dist, target: &Target) -> Dist {
        let branded = match self.of_brand(1, target) {
            Some(_) => {
                dealt.and_then(|d| self.of_brand(d, target).unwrap_or_else(|| Dist::constant(0)).shifted(d))
            }
            None => dealt.clone(),
        };
        self.of_staff(target).map(|extra| branded.plus(&extra)).unwrap_or(branded)
    }

    pub fn mean_added_to(&self, dealt: &Dist, target: &Target, known: &BrandMeans) -> f64 {
        let from_staff = self.of_staff(target).map_or(0.0, |extra| extra.mean());
        let Some(brand) = self.brand else { return from_staff };
        let cache =
            known.0.get((brand, self.necromancy, self.harm, Victim::monster(target)), RefCell::default);
        let mut means = cache.borrow_mut();
        for d in means.len() as i32..=dealt.max() {
            means.push(self.of_brand(d, target).map_or(0.0, |extra| extra.mean()));
        }
        from_staff + dealt.expect(|d| means[d as usize])
    }

    /// `d` is the damage that the hit itself dealt.
    fn of_brand(&self, d: i32, target: &Target) -> Option<Dist> {
        let victim = Victim::monster(target);
        Some(match self.brand? {
            Brand::Draining if target.resists.neg < 3 => self
                .harmed(&victim.resisted(Element::Neg, &Dist::scaled_roll(1, 1, d, 2)))
                .plus(&self.harmed(&Dist::uniform(2..=4)))
                .with_chance(0.5),
            Brand::Pain => self.harmed(&pain(&Dist::rounded(self.necromancy, 256), &victim)),
            Brand::Distortion => {
                self.harmed(&Dist::mixed(&distortion().each_ref().map(|step| (step.chance, &step.gain))))
            }
            brand => self.harmed(&added(brand, d, &victim)?),
        })
    }

    fn of_staff(&self, target: &Target) -> Option<Dist> {
        let (staff, chance, sides) = self.staff?;
        let damage = less_ac(&Dist::roll(sides), &Dist::constant(target.ac), staff.ac_divisor).map(
            |damage| match staff.element {
                Some(element) => Victim::monster(target).takes(element, damage),
                None if staff.school == Skill::EarthMagic && target.flies => damage / 3,
                None => damage,
            },
        );
        Some(self.harmed(&damage).with_chance(chance))
    }
}
