//! What a player could not reach or leave.

use super::assert_finds;

const DOOR: &str = "'D': (capabilities: [Lock(key: \"old_key\")])";

fn map(legend: &str, grid: &str) -> String {
    format!("(legend: {{{legend}}})\n---\n{grid}")
}

fn gate(to: &str) -> String {
    format!("'G': (ground: \"gate\", capabilities: [Gate(to: [({to})])])")
}

#[track_caller]
fn assert_map(legend: &str, grid: &str, expected: &[(&str, &str)]) {
    assert_finds(&[("a.map", &map(legend, grid))], "a.map", expected);
}

#[test]
fn a_key_must_be_had_before_its_lock() {
    assert_map(DOOR, "@.D-$", &[("error a.map:3:3", "behind its own lock")]);
    assert_map(DOOR, "@.D.$", &[("error a.map:3:3", "cannot reach")]);
    for grid in ["@-D.$", "t@D.$", "n@D.$"] {
        assert_map(DOOR, grid, &[]);
    }
    let kit = format!("(kit: [(item: \"old_key\")], legend: {{{DOOR}}})\n---\n@D$");
    assert_finds(&[("a.map", &kit)], "a.map", &[]);
    let sold = "'D': (capabilities: [Lock(key: \"broadsword\")])";
    assert_map(sold, "T@D$", &[]);
    assert_map(sold, "B@D$", &[("error a.map:3:3", "broadsword")]);
}

#[test]
fn a_gate_to_nowhere_is_only_a_warning() {
    assert_map("", "@.=", &[("warning a.map:3:3", "leads nowhere")]);
}

#[test]
fn a_sealed_room_is_told_once_if_it_holds_something() {
    assert_map("", "@#$a+t#.", &[("error a.map:3:3", "sealed"), ("error a.map:3:6", "sealed")]);
    assert_map("", "@B$", &[("error a.map:3:3", "sealed")]);
    assert_map("", "@++e", &[]);
}

#[test]
fn an_enemy_in_sight_across_a_gap_is_not_sealed_off() {
    assert_map("", "@++t", &[]);
    assert_map("", "@+#t", &[("error a.map:3:4", "sealed")]);
    assert_map("", "@++B", &[("error a.map:3:4", "sealed")]);
}

#[test]
fn a_spawner_needs_room() {
    let nest =
        "'S': (ground: \"floor\", capabilities: [Spawner(creature: \"red_wolf\", chance: 9)])";
    assert_map(nest, "@_S_", &[("error a.map:3:3", "no room")]);
    assert_map(nest, "@_S.", &[]);
}

#[test]
fn a_killer_may_guard_loot_but_no_arrival_and_no_only_way() {
    assert_map("", "@?", &[("error a.map:3:1", "arrival")]);
    assert_map("", "@..?..$\n.......", &[("error a.map:3:4", "only way")]);
    assert_map("", "@..?$.$\n.......\n.......", &[]);
    let bush = "'m': (capabilities: [Spawner(creature: \"living_branch\", chance: 9)])";
    assert_map(bush, "@..m..$\n.......\n.......", &[("error a.map:3:4", "only way")]);
}

#[test]
fn a_touch_opens_a_way_once_its_flag_is_set() {
    let door = "'D': (ground: \"wall\", capabilities: [Touch(when: Flag(\"up\"), effects: [Become(ground: \"dirt\")])])";
    let both = format!("{door}, 'L': (capabilities: [Touch(effects: [SetFlag(\"up\")])])");
    assert_map(&both, "L@D$", &[]);
    assert_map(&both, "@DL", &[("error a.map:3:3", "sealed")]);
    assert_map(door, "@D", &[("error a.map:1:", "never set")]);
}

#[test]
fn a_goal_must_be_reached() {
    let won = "(goal: \"abxervyer_defeated\")\n---\n@.Y";
    assert_finds(&[("a.map", won)], "a.map", &[]);
    assert_finds(&[("a.map", &won.replace('Y', "."))], "a.map", &[("error a.map:1:8", "goal")]);
}

#[test]
fn a_gate_leads_to_safe_ground_with_a_way_out() {
    assert_map(&gate("map: \"lost\""), "@G", &[("error a.map:1:", "does not exist")]);
    let a = map(&gate("map: \"b\", at: \"in\""), "@G");
    let assert_b = |mark: &str, grid: &str, expected: &[(&str, &str)]| {
        let shrine = "'S': (ground: \"wall\", capabilities: [Shrine()])";
        let b = map(&format!("'X': ({mark}), {shrine}, {}", gate("map: \"a\"")), grid);
        assert_finds(&[("a.map", &a), ("b.map", &b)], "a.map", expected);
    };
    assert_b("mark: \"in\"", "X.G", &[]);
    assert_b("mark: \"in\"", "X.S", &[]);
    assert_b("mark: \"in\"", "X..", &[("warning b.map:3:1", "cannot leave")]);
    assert_b("mark: \"inn\"", "X.G", &[("error a.map:1:", "no mark")]);
    for ground in ["wall", "void"] {
        let mark = format!("mark: \"in\", ground: \"{ground}\"");
        assert_b(&mark, "X.G", &[("error b.map:3:1", ground)]);
    }
}

#[test]
fn a_folder_is_played_from_its_first_map_and_not_blamed_for_the_built_in_ones() {
    let later = map(&format!("{DOOR}, {}", gate("map: \"z\"")), "G@D$");
    let first = map(&gate("map: \"a\""), "@-G");
    assert_finds(&[("m/a.map", &later), ("m/z.map", &first)], "m", &[]);
    let keyless = first.replace("@-", "@.");
    assert_finds(
        &[("m/a.map", &later), ("m/z.map", &keyless)],
        "m",
        &[("error m/a.map:3:3", "key")],
    );
    assert_map(&gate("map: \"burial_ground\""), "@G", &[]);
}
