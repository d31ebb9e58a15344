//! What has to be repainted between two scenes.

use std::collections::HashMap;

use super::{Area, Item};

/// Areas that cover every pixel in which the two lists of items can differ.
pub(super) fn between(old: &[Item], new: &[Item]) -> Vec<Area> {
    // Most of a scene stays as it was, and comparing is cheaper than hashing.
    let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let [old, new] = [old, new].map(|items| &items[same..]);
    let same = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let [old, new] = [old, new].map(|items| &items[..items.len() - same]);

    let mut places: HashMap<&Item, Vec<usize>> = HashMap::with_capacity(old.len());
    for (index, item) in old.iter().enumerate() {
        places.entry(item).or_default().push(index);
    }
    // Items are matched in order, so one that only moved above another counts as changed.
    let mut areas = Vec::new();
    let mut next = 0;
    for item in new {
        match places.get(item).and_then(|places| places.iter().find(|&&place| place >= next)) {
            Some(&place) => {
                old[next..place].iter().for_each(|gone| add(&mut areas, gone.bounds()));
                next = place + 1;
            }
            None => add(&mut areas, item.bounds()),
        }
    }
    old[next..].iter().for_each(|gone| add(&mut areas, gone.bounds()));
    areas
}

/// Joins areas where painting the gap costs less than another pass over the scene.
fn add(areas: &mut Vec<Area>, mut area: Area) {
    const PIXELS_FOR_A_PASS: i64 = 64 * 64;
    if area.is_empty() {
        return;
    }
    let joins =
        |a: Area, b: Area| a.union(b).pixels() <= a.pixels() + b.pixels() + PIXELS_FOR_A_PASS;
    while let Some(index) = areas.iter().position(|&other| joins(area, other)) {
        area = area.union(areas.swap_remove(index));
    }
    areas.push(area);
}
