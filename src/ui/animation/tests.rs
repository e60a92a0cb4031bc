use crate::content::Content;
use crate::ui::Frame;
use crate::ui::settings::Settings;
use crate::ui::terminal::Depth;

#[test]
fn any_cycle_plays_and_a_bad_frame_is_an_error_at_its_place() {
    let ground = |motion: &str| {
        let text = format!("{{\"t_odd\": (name: \"odd\", look: (glyph: 'o',\nmotion: {motion}))}}");
        Content::builder().content("grounds/odd.ron", text).build()
    };
    let error = ground("(frames: [(light: 101)])").err().unwrap().to_string();
    assert!(error.contains("odd.ron:2") && error.contains("from -100"), "{error}");
    for motion in ["(frames: [], hold: 0)", "(frames: [()], hold: 4294967295, rolls: true)"] {
        let content = ground(motion).unwrap();
        let look = &content.0.grounds[crate::content::GroundId::new("t_odd")].look;
        let mut buffer = ratatui::buffer::Buffer::default();
        let settings = Settings::default();
        let mut frame = Frame::new(&mut buffer, &settings, Depth::None);
        frame.beat = 7;
        let beat = crate::ui::animation::idle::Beat::of(&frame);
        let usual = ('o', Default::default());
        assert_eq!(
            beat.animate(look.motion.as_ref().unwrap(), crate::grid::Pos::new(3, 4), usual),
            usual
        );
    }
}
