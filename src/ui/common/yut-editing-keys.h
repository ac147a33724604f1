/* By default, ibus-hangul 1.5.4 takes every key and sends back those that it has no use for. GTK 4
 * cannot deliver such a key, so Enter, Backspace, Tab and the arrows would be lost. */

#pragma once

/* From then on, every text field keeps those keys from IBus unless it needs them. */
void yut_fields_keep_editing_keys (void);
