#pragma once

/* Loads libadwaita's style and the app's, and finds the app's icon. Call it once there is a
 * display, and before the application's own start-up. */
void yut_theme_load (void);
