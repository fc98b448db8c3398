//! The chance to hit, and the distance penalty of missiles.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Formula, Or, boosted, chance};
use crate::working::{Steps, percent};

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Attacker {
    pub dex: i64,
    pub rating: i64,
    pub dex_factor: Or<100>,
    pub mastery_percent: i64,
    pub versus_type_percent: i64,
    pub skill_percent: i64,
    pub item_percent: i64,
    pub versus_higher_type: i64,
    /// Negative to lower it.
    pub target_defence: i64,
    pub target_defence_percent: i64,
    pub ignore_defence_percent: i64,
    pub chilled: bool,
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Defender {
    pub dex: i64,
    pub armour: i64,
    pub shield_armour: i64,
    pub holy_shield_percent: i64,
    pub defence_percent: i64,
    pub override_percent: i64,
    pub versus_attack: i64,
    pub versus_type: i64,
    pub versus_higher_type: i64,
    pub chilled: bool,
    pub stunned: bool,
    pub frozen: bool,
    pub petrified: bool,
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Hit {
    pub attacker: Attacker,
    pub defender: Defender,
    /// Of a physical missile.
    pub distance: Option<i64>,
}

#[derive(Serialize, Tsify)]
pub struct HitAnswer {
    /// Each side's own total, before the other side and the statuses change it.
    pub own_attack: i64,
    pub own_defence: i64,
    pub attack: i64,
    pub defence: i64,
    pub chance: f64,
}

impl Hit {
    fn own_attack(&self, steps: &mut Steps) -> i64 {
        let Attacker { dex, rating, dex_factor: Or(factor), skill_percent, .. } = self.attacker;
        let Attacker { mastery_percent: mastery, versus_type_percent: versus, item_percent: items, .. } =
            self.attacker;
        let base = (rating + 5 * dex * factor / 100).max(0);
        steps.step("Base attack", format_args!("{rating} + 5 × {dex} dexterity × {factor}%"), base);
        let at = |distance| Missile { distance, skill_percent, damage: 0 }.value().skill_percent;
        let skill = self.distance.map_or(skill_percent, |distance| {
            steps.step("Skill bonus, %", format_args!("{skill_percent}% at {distance} steps"), at(distance))
        });
        let how = format_args!(
            "{base} × (100 + {mastery} mastery + {versus} against its type + {skill} skill + {items} items)%"
        );
        steps.step("Attack rating", how, boosted(base, mastery + versus + skill + items))
    }

    fn own_defence(&self, steps: &mut Steps) -> i64 {
        let Defender { dex, armour, shield_armour: shield, holy_shield_percent: holy, .. } = self.defender;
        let Defender { defence_percent: bonus, override_percent: lost, versus_attack, versus_type, .. } =
            self.defender;
        let how =
            format_args!("5 × {dex} dexterity + {armour} armour + {shield} shield × {holy}% Holy Shield");
        let base = steps.step("Base defence", how, 5 * dex + armour + shield * holy / 100);
        let how =
            format_args!("{base} × (100 + {bonus})% × (100 − {lost})% + {versus_attack} + {versus_type}");
        steps.step("Defence", how, boosted(boosted(base, bonus), -lost).max(0) + versus_attack + versus_type)
    }

    /// The rest of the formula, from each side's own total.
    pub fn between(&self, own_attack: i64, own_defence: i64, steps: &mut Steps) -> HitAnswer {
        let Self { attacker, defender, .. } = self;
        let halved = |value: i64, applies: bool| if applies { value / 2 } else { value };
        let (higher, lowered, cut) =
            (attacker.versus_higher_type, attacker.target_defence, attacker.target_defence_percent.max(0));
        let attack = halved((own_attack + higher).max(0), attacker.chilled);
        steps.step("Final attack", format_args!("{own_attack} + {higher}, halved if chilled"), attack);
        let higher = defender.versus_higher_type;
        let defence = boosted(own_defence + lowered + higher, -cut).max(0);
        let defence = halved(halved(defence, defender.chilled), defender.stunned);
        let how = format_args!(
            "({own_defence} + {lowered} + {higher}) × (100 − {cut})%, halved if chilled and again if stunned"
        );
        steps.step("Final defence", how, defence);

        let against = |defence: i64| (100 * attack).checked_div(attack + defence).unwrap_or(95).clamp(5, 95);
        let (usual, ignored, share) = (against(defence), against(0), attacker.ignore_defence_percent);
        steps.step(
            "Roll, %",
            format_args!("100 × {attack} / ({attack} + {defence}), kept within 5 to 95"),
            usual,
        );
        let chance = if defender.frozen || defender.petrified {
            steps.fraction(
                "Chance to hit",
                format_args!("a frozen or petrified target is always hit"),
                percent,
                1.0,
            )
        } else {
            let how =
                format_args!("{usual}%; defence is ignored {share}% of the time, and then it is {ignored}%");
            steps.fraction(
                "Chance to hit",
                how,
                percent,
                chance((100 - share) * usual + share * ignored) / 100.0,
            )
        };
        HitAnswer { own_attack, own_defence, attack, defence, chance }
    }
}

impl Formula for Hit {
    type Answer = HitAnswer;
    const TITLE: &'static str = "Chance to hit";

    fn apply(&self, steps: &mut Steps) -> HitAnswer {
        self.between(self.own_attack(steps), self.own_defence(steps), steps)
    }

    fn readings(&self) -> Vec<&'static str> {
        vec![
            "Blocking was not published, so it is not counted.",
            "Reading: an attack rating of 0 against a defence of 0 hits 95% of the time, as in the unmodded game.",
        ]
    }
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Missile {
    pub distance: i64,
    pub skill_percent: i64,
    pub damage: i64,
}

#[derive(Serialize, Tsify)]
pub struct MissileAnswer {
    pub malus_percent: i64,
    pub skill_percent: i64,
    pub damage: i64,
}

impl Formula for Missile {
    type Answer = MissileAnswer;
    const TITLE: &'static str = "Missile distance";

    fn apply(&self, steps: &mut Steps) -> MissileAnswer {
        let Self { skill_percent: bonus, damage, .. } = *self;
        let malus = match self.distance.clamp(0, 128) {
            d @ ..8 => {
                steps.step("Penalty, %", format_args!("too near: −100 × (8 − {d}) / 8"), -100 * (8 - d) / 8)
            }
            d @ 65.. => steps.step(
                "Penalty, %",
                format_args!("too far: −100 × ({d} − 64) / 64"),
                -100 * (d - 64) / 64,
            ),
            d => steps.step("Penalty, %", format_args!("none from 8 to 64 steps; this is {d}"), 0),
        };
        let (arrow, energy) = (bonus + bonus * malus / 100 + malus, boosted(damage, malus.max(-75)));
        MissileAnswer {
            malus_percent: malus,
            skill_percent: steps.step(
                "An arrow's skill bonus, %",
                format_args!("{bonus} + {bonus} × {malus}% + {malus}"),
                arrow,
            ),
            damage: steps.step(
                "An energy missile's damage",
                format_args!("{damage} × (100 + {malus})%, and at least a quarter"),
                energy,
            ),
        }
    }
}
