//! The few fights of a floor that are most to be feared, with why, and what helps.

use crate::{
    dcss::{
        actor::character::Sheet,
        encounter::{
            floor::{FloorFight, Outlook, Prospect, Rater, Rating, USUAL_START, remedies},
            group::{Fight, MainHarm, Player},
        },
        release::Spell,
    },
    effort::Effort,
    refusal::Result,
};

const FEW: usize = 5;

/// A smaller chance of being disabled is not among the reasons.
const LEAST_DISABLED: f64 = 0.05;

pub struct Dread<'a> {
    pub fight: &'a FloorFight,
    pub rating: &'a Rating,
}

/// Worst first, and only the worst fight that each kind leads. One that is safe, and leaves out nothing grave, is not
/// among them.
pub fn most_feared<'a>(outlook: &Outlook<'a>) -> Vec<Dread<'a>> {
    let mut feared: Vec<Dread> = Vec::new();
    for &Prospect { fight, rating } in &outlook.prospects {
        let is_new =
            feared.iter().all(|dread| dread.fight.members[0].kind.name != fight.members[0].kind.name);
        let rating = rating.filter(|rating| rating.lose > 0.0 || !rating.ends || !rating.dangers.is_empty());
        feared.extend(rating.filter(|_| is_new).map(|rating| Dread { fight, rating }));
    }
    feared.truncate(FEW);
    feared
}

impl Dread<'_> {
    /// As in "Bolt of Fire, up to 57; may disable you".
    pub fn why(&self, sheet: &Sheet, effort: &Effort) -> Result<String> {
        let foes =
            Rater::new(sheet, &[], USUAL_START)?.foes(&self.fight.members, effort)?.unwrap_or_default();
        let harm = Fight::new(&Player::new(sheet, 0.0)?, &foes, USUAL_START).main_harm();
        let harm = harm.map(|MainHarm { monster, means, most }| {
            let is_mixed = foes.iter().any(|foe| foe.monster.name != monster);
            let whose = if is_mixed { format!("{monster}'s ") } else { String::new() };
            format!("{whose}{}, up to {most}", means.as_deref().unwrap_or("melee"))
        });
        let Rating { disabled, ends, dangers, .. } = self.rating;
        let reasons = [
            (foes.len() > 1).then(|| format!("{} at once", foes.len())),
            harm,
            (*disabled >= LEAST_DISABLED).then(|| "may disable you".to_owned()),
            (!ends).then(|| "you can hardly hurt it".to_owned()),
            (!dangers.is_empty()).then(|| "worse than is counted".to_owned()),
        ];
        Ok(reasons.into_iter().flatten().collect::<Vec<_>>().join("; "))
    }

    /// One ring's worth of a property, or a corridor, each with the share of the risk that it saves. The best is first.
    pub fn helps(
        &self,
        sheet: &Sheet,
        spells: &[&'static Spell],
        effort: &Effort,
    ) -> Result<Vec<(&'static str, f64)>> {
        if self.rating.lose == 0.0 {
            return Ok(Vec::new());
        }
        // Remedies are weighed by how many such fights there are, and a follower alone has none.
        let mut fight = self.fight.clone();
        fight.frequency.mean = 1.0;
        let outlook = Outlook { prospects: vec![Prospect { fight: &fight, rating: Some(self.rating) }] };
        remedies(&outlook, sheet, spells, USUAL_START, effort)
    }
}
