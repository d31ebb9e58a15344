//! Lets two running copies of Parlour change one file without undoing each other's changes.

use serde_json::Value;

/// Makes in `theirs` the changes that lead from `base` to `ours`. Where both have changed one
/// value, ours stands. `item_key` names the fields that tell a list's items apart.
pub(super) fn merge(base: &Value, ours: &Value, theirs: &mut Value, item_key: &[&str]) {
    match (ours, theirs) {
        _ if ours == base => {}
        (Value::Object(ours), Value::Object(theirs)) => {
            theirs.retain(|key, _| ours.contains_key(key) || base.get(key).is_none());
            for (key, value) in ours.iter().filter(|&(key, value)| base.get(key) != Some(value)) {
                merge(
                    &base[key],
                    value,
                    theirs.entry(key).or_insert_with(|| value.clone()),
                    item_key,
                );
            }
        }
        (Value::Array(ours), Value::Array(theirs)) if Some(&*theirs) != base.as_array() => {
            merge_lists(base.as_array().map_or(&[], Vec::as_slice), ours, theirs, item_key);
        }
        (_, theirs) => theirs.clone_from(ours),
    }
}

fn merge_lists(base: &[Value], ours: &[Value], theirs: &mut Vec<Value>, item_key: &[&str]) {
    // In a row of texts, such as the two names, each has its place.
    if base.len() == ours.len() && base.len() == theirs.len() && ours.iter().all(Value::is_string) {
        return base
            .iter()
            .zip(ours)
            .zip(theirs)
            .for_each(|((base, ours), theirs)| merge(base, ours, theirs, item_key));
    }
    let are_one = |a: &Value, b: &Value| {
        a == b
            || !item_key.is_empty()
                && item_key.iter().all(|key| !a[key].is_null() && a[key] == b[key])
    };
    let is_in = |list: &[Value], item: &Value| list.iter().any(|other| are_one(item, other));
    theirs.retain(|item| is_in(ours, item) || !is_in(base, item));
    for item in ours.iter().filter(|item| !base.contains(item)) {
        let before = base.iter().find(|other| are_one(item, other)).unwrap_or(&Value::Null);
        match theirs.iter_mut().find(|other| are_one(item, other)) {
            Some(other) => merge(before, item, other, item_key),
            None => theirs.push(item.clone()),
        }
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
        merge(&base, &ours, &mut theirs, &[]);
        let both = json!({"a": 2, "b": 5, "list": [2, 4, 3], "pair": ["z", "w"], "new": {"one": 1, "two": 2}});
        assert_eq!(theirs, both);
    }

    #[test]
    fn an_item_that_both_have_changed_stays_one() {
        let item = |name, note| json!([{"id": 1, "name": name, "note": note}]);
        let mut theirs = item("", "theirs");
        merge(&item("", ""), &item("ours", ""), &mut theirs, &["id"]);
        assert_eq!(theirs, item("ours", "theirs"));
    }
}
