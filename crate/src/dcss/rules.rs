//! The rule sets: what differs between the forum post of 2015, the game of its day, and today's game.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::gozag::Aura;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, Tsify)]
pub enum RuleSet {
    #[default]
    #[serde(rename = "dcss-0.34")]
    Dcss034,
    #[serde(rename = "dcss-0.15")]
    Dcss015,
    #[serde(rename = "forum-2015")]
    Forum2015,
}

pub struct Rules {
    /// Only plain attacks on whole AC and EV, by four monsters: no shields, weapons or statuses.
    pub of_2015: bool,
    pub lowest_damage_roll: i32,
    /// EV is the average of U(2 EV) and U(2 EV + this).
    pub second_ev_die_bonus: i32,
    /// Whether GDR is multiplied as a double, so that 0.58 × 50 truncates to 28, or as a whole percentage.
    pub gdr_is_double: bool,
    /// Whether GDR follows from AC, and its cap of half the AC is rounded at random rather than down.
    pub gdr_follows_ac: bool,
    pub hydra_bites_with_each_head: bool,
    pub aura: Aura,
}

const DCSS_0_34: Rules = Rules {
    of_2015: false,
    lowest_damage_roll: 1,
    second_ev_die_bonus: 1,
    gdr_is_double: false,
    gdr_follows_ac: true,
    hydra_bites_with_each_head: true,
    aura: Aura::Dcss034,
};

const DCSS_0_15: Rules = Rules { of_2015: true, gdr_follows_ac: false, aura: Aura::Dcss027, ..DCSS_0_34 };

/// The post's model, with its two off-by-ones.
const FORUM_2015: Rules = Rules {
    lowest_damage_roll: 0,
    second_ev_die_bonus: 0,
    gdr_is_double: true,
    hydra_bites_with_each_head: false,
    ..DCSS_0_15
};

impl RuleSet {
    pub fn rules(self) -> &'static Rules {
        match self {
            Self::Dcss034 => &DCSS_0_34,
            Self::Dcss015 => &DCSS_0_15,
            Self::Forum2015 => &FORUM_2015,
        }
    }
}
