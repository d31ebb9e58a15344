//! Lets two running copies of Parlour change one file without undoing each other's changes.

use serde_json::Value;

/// Makes in `theirs` the changes that lead from `base` to `ours`. Where both have changed one
/// value, ours stands. A list that both have changed is taken as a set, unless it is a row of
/// texts, each of which has its place.
pub(super) fn merge(base: &Value, ours: &Value, theirs: &mut Value) {
    match (ours, theirs) {
        _ if ours == base => {}
        (Value::Object(ours), Value::Object(theirs)) => {
            theirs.retain(|key, _| ours.contains_key(key) || base.get(key).is_none());
            for (key, value) in ours.iter().filter(|&(key, value)| base.get(key) != Some(value)) {
                merge(&base[key], value, theirs.entry(key).or_insert_with(|| value.clone()));
            }
        }
        (Value::Array(ours), Value::Array(theirs))
            if ours.len() == theirs.len()
                && ours.iter().all(Value::is_string)
                && base.as_array().is_some_and(|base| base.len() == ours.len()) =>
        {
            ours.iter()
                .zip(theirs)
                .enumerate()
                .for_each(|(place, (ours, theirs))| merge(&base[place], ours, theirs));
        }
        (Value::Array(ours), Value::Array(theirs)) if Some(&*theirs) != base.as_array() => {
            let was_there = |item| base.as_array().is_some_and(|base| base.contains(item));
            let added = ours.iter().filter(|&item| !was_there(item) && !theirs.contains(item));
            let added: Vec<_> = added.cloned().collect();
            theirs.retain(|item| {
                ours.contains(item) || !base.as_array().is_some_and(|base| base.contains(item))
            });
            theirs.extend(added);
        }
        (_, theirs) => theirs.clone_from(ours),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn both_sides_changes_are_kept() {
        let base = json!({"a": 1, "b": 1, "gone": 1, "list": [1, 2], "pair": ["x", "y"]});
        let ours = json!({"a": 2, "b": 1, "list": [2, 3], "pair": ["z", "y"], "new": {"one": 1}});
        let mut theirs = json!({"a": 1, "b": 5, "gone": 1, "list": [1, 2, 4], "pair": ["x", "w"], "new": {"two": 2}});
        merge(&base, &ours, &mut theirs);
        let both = json!({"a": 2, "b": 5, "list": [2, 4, 3], "pair": ["z", "w"], "new": {"one": 1, "two": 2}});
        assert_eq!(theirs, both);
    }
}
