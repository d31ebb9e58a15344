use std::rc::Rc;

use crate::engine::EngineThread;
use crate::play::{ComputerDriver, Driver, Header, PersonDriver, Seat, game_seed};
use crate::ui::context::{Context, Options};

/// Makes a driver for any seat of one game.
pub struct Drivers {
    pub person: PersonDriver,
    engine: Rc<EngineThread>,
    seed: u64,
}

impl Drivers {
    pub fn new(header: &Header, context: &Context) -> Self {
        Self {
            person: PersonDriver::default(),
            engine: Rc::clone(context.get::<Rc<EngineThread>>()),
            seed: context
                .get::<Options>()
                .seed
                .map_or_else(rand::random, |seed| game_seed(seed, header)),
        }
    }

    pub fn for_seat(&self, seat: Seat) -> Box<dyn Driver> {
        match seat {
            Seat::Human => Box::new(self.person.clone()),
            _ => Box::new(ComputerDriver::new(Rc::clone(&self.engine), self.seed)),
        }
    }
}
