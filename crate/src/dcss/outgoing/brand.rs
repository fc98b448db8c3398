//! What the player's brands and magical staves add to a hit.

use std::cell::RefCell;

use crate::{
    dcss::{
        character::{Sheet, Skill},
        defence::Element,
        incoming::{distortion, less_ac},
        target::Target,
        weapon::{Brand, Staff, Weapon},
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

/// The brand, Necromancy and harm; the target's resistances, and whether it is evil.
type BrandCase = (Brand, i32, i32, [i32; 5], bool);

impl Magic {
    pub fn of_swing(sheet: &Sheet, weapon: Option<Weapon>) -> Self {
        let of_form = [("storm", Brand::Electrocution), ("death", Brand::Draining)]
            .into_iter()
            .find(|(form, _)| sheet.character.is_in(form));
        let staff = weapon.and_then(|weapon| weapon.staff()).map(|staff| {
            let skills = |school, evocations| {
                sheet.skill(staff.school, school) + sheet.skill(Skill::Evocations, evocations)
            };
            (
                staff,
                (f64::from(skills(100, 200)) / 3000.0).min(1.0),
                skills(2 * staff.multiplier, staff.multiplier) / 80,
            )
        });
        Self {
            brand: weapon.map_or(of_form.map(|(_, brand)| brand), |weapon| weapon.brand),
            staff,
            necromancy: sheet.skill(Skill::Necromancy, 256),
            harm: sheet.harm(),
        }
    }

    /// Harm raises each separate amount that the monster loses.
    pub fn harmed(&self, damage: &Dist) -> Dist {
        if self.harm > 0 {
            damage.map(|damage| (115 + 15 * self.harm) * damage / 100)
        } else {
            damage.clone()
        }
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
            known.0.get((brand, self.necromancy, self.harm, target.resists, target.evil), RefCell::default);
        let mut means = cache.borrow_mut();
        for d in means.len() as i32..=dealt.max() {
            means.push(self.of_brand(d, target).map_or(0.0, |extra| extra.mean()));
        }
        from_staff + dealt.expect(|d| means[d as usize])
    }

    /// `d` is the damage that the hit itself dealt.
    fn of_brand(&self, d: i32, target: &Target) -> Option<Dist> {
        let resisted =
            |element, damage: Dist| self.harmed(&damage.map(|damage| target.reduce(element, damage)));
        Some(match self.brand? {
            Brand::Electrocution if target.resistance(Element::Elec) <= 0 => {
                self.harmed(&Dist::uniform(8..=20)).with_chance(0.25)
            }
            Brand::Draining if target.resistance(Element::Neg) < 3 => {
                resisted(Element::Neg, Dist::scaled_roll(1, 1, d, 2))
                    .plus(&self.harmed(&Dist::uniform(2..=4)))
                    .with_chance(0.5)
            }
            Brand::Pain => {
                let roll = Dist::rounded(self.necromancy, 256).and_then(|level| Dist::roll(level + 1));
                let hurts = roll.chance_at_least(1);
                resisted(Element::Neg, roll).with_chance(hurts)
            }
            Brand::Distortion => {
                let mut damage = Dist::default();
                for step in distortion() {
                    damage.add_part(step.chance, &step.gain);
                }
                self.harmed(&damage)
            }
            _ if d == 0 => return None,
            Brand::Flaming => resisted(Element::Fire, Dist::scaled_roll(2, 1, d, 2)),
            Brand::Freezing => resisted(Element::Cold, Dist::scaled_roll(2, 1, d, 2)),
            Brand::HolyWrath if target.evil => self.harmed(&Dist::scaled_roll(10, 1, 15 * d, 10)),
            _ => return None,
        })
    }

    fn of_staff(&self, target: &Target) -> Option<Dist> {
        let (staff, chance, sides) = self.staff?;
        let damage = less_ac(&Dist::roll(sides), &Dist::constant(target.ac), staff.ac_divisor).map(
            |damage| match staff.element {
                Some(element) => target.reduce(element, damage),
                None if staff.school == Skill::EarthMagic && target.flies => damage / 3,
                None => damage,
            },
        );
        Some(self.harmed(&damage).with_chance(chance))
    }
}
