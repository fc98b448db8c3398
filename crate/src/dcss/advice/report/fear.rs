//! The few fights of a floor that are most to be feared, with why, and what helps.

use crate::{
    dcss::{
        actor::character::Sheet,
        advice::remedies,
        caveat::{Caveat, extend_unique},
        encounter::{
            floor::{FloorFight, Outlook, Prospect, Rater, Rating, USUAL_START},
            group::{Fight, Menace, Player},
        },
        release::Spell,
    },
    effort::Effort,
    names,
    refusal::Result,
};

const FEW: usize = 5;

/// A smaller chance of being disabled is not among the reasons.
const LEAST_DISABLED: f64 = 0.05;

pub struct FearedFight<'a> {
    pub fight: &'a FloorFight,
    pub rating: &'a Rating,
}

/// Worst first, and only the worst fight that each kind leads. One that is safe, and leaves out nothing grave, is not
/// among them.
pub fn most_feared<'a>(outlook: &Outlook<'a>) -> Vec<FearedFight<'a>> {
    let mut feared: Vec<FearedFight> = Vec::new();
    for &Prospect { fight, rating } in &outlook.prospects {
        let is_new = feared
            .iter()
            .all(|feared_fight| feared_fight.fight.members[0].kind.name != fight.members[0].kind.name);
        let rating = rating.filter(|rating| rating.lose > 0.0 || !rating.ends || !rating.dangers.is_empty());
        feared.extend(rating.filter(|_| is_new).map(|rating| FearedFight { fight, rating }));
    }
    feared.truncate(FEW);
    feared
}

impl FearedFight<'_> {
    /// As in "3 at once; Bolt of Fire, up to 57 HP; paralysis; summons not counted".
    pub fn why(&self, sheet: &Sheet, effort: &Effort) -> Result<String> {
        let foes =
            Rater::new(sheet, &[], USUAL_START)?.foes(&self.fight.members, effort)?.unwrap_or_default();
        let player = Player::new(sheet, 0.0)?;
        let fight = Fight::new(&player, &foes, USUAL_START);
        let mut reasons: Vec<String> = Vec::new();
        reasons.extend((foes.len() > 1).then(|| format!("{} at once", foes.len())));
        for Menace { monster, means, most, .. } in fight.menaces() {
            let is_mixed = foes.iter().any(|foe| foe.monster.name != monster);
            let whose = if is_mixed && means.is_none() { format!("{monster}'s ") } else { String::new() };
            reasons.push(format!("{whose}{}, up to {most} HP", means.as_deref().unwrap_or("melee")));
        }
        if self.rating.disabled >= LEAST_DISABLED {
            reasons.extend(fight.disablings().iter().take(2).map(|kind| kind.name().to_owned()));
        }
        reasons.extend((!self.rating.ends).then(|| "you can hardly hurt it".to_owned()));
        let mut uncounted = Vec::new();
        extend_unique(&mut uncounted, fight.dangers().iter().flat_map(Caveat::grave_subjects));
        uncounted.truncate(2);
        reasons.extend((!uncounted.is_empty()).then(|| format!("{} not counted", names::list(&uncounted))));
        Ok(reasons.join("; "))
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
