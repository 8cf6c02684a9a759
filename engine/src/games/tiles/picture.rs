use crate::util::choice::choice;

choice! {
    /// What the tiles show in place of numbers.
    #[non_exhaustive]
    Picture {
        /// The player's own photo. It never leaves their browser, so others see numbers.
        Photo = "photo",
        /// Balloons over a valley.
        Balloons = "balloons",
        /// A harbour with a lighthouse.
        Harbour = "harbour",
        /// A coral reef.
        Reef = "reef",
        /// A rocket among planets.
        Orbit = "orbit",
    }
}
