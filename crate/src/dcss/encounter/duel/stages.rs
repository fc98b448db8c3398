//! The player's action, cut into the stages of a duel's chain.

use crate::{
    dcss::{
        action::attack::{Arsenal, Blow, FEEDING_CHANCE},
        actor::Target,
        effect::{Victim, heads},
        terms::{Brand, Element},
    },
    dice::{
        Dist,
        chain::{Leech, Stage},
    },
};

/// A blow has a stage of its own only if it can take a head, or heal the player.
pub fn stages(arsenal: &Arsenal, target: &Target, chops: bool) -> Vec<Stage> {
    let plain = |damage| Stage { damage, shifting: Dist::default(), leech: None };
    let feeds = |blow: &Blow| blow.brand() == Some(Brand::Vampiric) && target.living;
    let landings = arsenal.landings(0, target);
    if !chops && !landings.iter().any(|(blow, _)| feeds(blow)) {
        return vec![plain(arsenal.damage(target))];
    }
    let mut stages: Vec<Stage> = Vec::new();
    for (blow, lands) in landings {
        let dealt = blow.dealt(target);
        let (mut cutting, mut rest) = (Dist::default(), Dist::constant(0).or(1.0 - lands, &Dist::default()));
        for (d, chance) in dealt.iter() {
            let cuts = if chops && blow.edged { heads::chance_to_cut(d) } else { 0.0 };
            cutting.add_part(lands * chance * cuts, &Dist::constant(d));
            rest.add_part(lands * chance * (1.0 - cuts), &blow.with_magic(target, &Dist::constant(d)));
        }
        let stage = Stage {
            damage: rest,
            shifting: blow.with_magic(target, &cutting),
            leech: feeds(blow).then(|| Leech {
                chance: FEEDING_CHANCE,
                most: (0..=dealt.max()).map(|d| Victim::monster(target).takes(Element::Neg, d)).collect(),
            }),
        };
        let is_plain = |stage: &Stage| stage.shifting.is_impossible() && stage.leech.is_none();
        match stages.last_mut() {
            Some(last) if is_plain(last) && is_plain(&stage) => last.damage = last.damage.plus(&stage.damage),
            _ => stages.push(stage),
        }
    }
    stages
}
