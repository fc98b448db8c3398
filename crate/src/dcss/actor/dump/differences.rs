//! Where the dump's AC, EV, SH and HP differ from ours.

use serde::Serialize;
use tsify::Tsify;

use super::{Dump, Stated};
use crate::dcss::actor::character::{Adjustment, Sheet};

#[derive(Serialize, Tsify)]
pub struct Difference {
    pub number: &'static str,
    pub stated: i32,
    pub computed: i32,
    pub cause: String,
}

/// As the game would display them.
fn displayed(sheet: &Sheet) -> Stated {
    let defence = sheet.defence();
    Stated {
        ac: defence.ac_hundredths / 100,
        ev: defence.ev_hundredths / 100,
        sh: defence.sh_two_hundredths / 200,
        hp: sheet.max_hp(),
    }
}

impl Dump {
    pub fn computed(&self) -> Stated {
        displayed(&Sheet::of(&self.character))
    }

    /// What brings our numbers to the dump's.
    pub fn adjustment(&self) -> Adjustment {
        let (stated, ours, defence) = (self.stated, self.computed(), Sheet::of(&self.character).defence());
        // The display rounds toward zero, so a whole step across zero would fall one short.
        let gap = |stated: i32, shown: i32, exact: i32| {
            f64::from(
                (stated - shown + i32::from(exact % 100 < 0 && stated > 0)
                    - i32::from(exact % 100 > 0 && stated < 0))
                .clamp(-500, 500),
            )
        };
        Adjustment {
            ac: gap(stated.ac, ours.ac, defence.ac_hundredths),
            ev: gap(stated.ev, ours.ev, defence.ev_hundredths),
            sh: gap(stated.sh, ours.sh, 0),
            hp: (stated.hp - ours.hp).clamp(-500, 500),
        }
    }

    pub fn differences(&self) -> Vec<Difference> {
        let figures = |Stated { ac, ev, sh, hp }: Stated| [ac, ev, sh, hp];
        let (theirs, ours) = (figures(self.stated), figures(self.computed()));
        let differing =
            ["AC", "EV", "SH", "HP"].into_iter().enumerate().filter(|&(at, _)| theirs[at] != ours[at]);
        differing
            .map(|(at, number)| Difference {
                number,
                stated: theirs[at],
                computed: ours[at],
                cause: self.cause(number, theirs[at], &|sheet| figures(displayed(sheet))[at]),
            })
            .collect()
    }
}
