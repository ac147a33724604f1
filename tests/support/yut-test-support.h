#pragma once

#include "yut-record.h"

/* Older Clang says so only by __has_feature. */
#ifdef __SANITIZE_ADDRESS__
#define YUT_TEST_IS_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define YUT_TEST_IS_SANITIZED
#endif
#endif

/* A record that starts at “RULES POSITION”, with @opponent in every seat but the first. */
YutRecord *yut_test_record_new (const char *notation, YutPlayerKind opponent);
YutSetup yut_test_random_setup (GRand *rand);

/* The same, with any party rules, teams of any size, a head start and a match. */
YutSetup yut_test_random_party (GRand *rand);

/* Adds the seed's throw, or a random move. */
void yut_test_step (YutRecord *record, GRand *rand);
void yut_test_assert_position (const YutPosition *position, const char *expected);

/* A folder that lasts as long as the test. GLib's own isolated folders leak their names. */
const char *yut_test_get_folder (void);

/* For benchmarks: the seconds that this thread has run, and a percentile of such times. */
double yut_test_clock (void);
double yut_test_percentile (GArray *seconds, guint percent);

/* Runs the main loop until @condition holds, and fails the test if that takes minutes. */
#define YUT_TEST_WAIT_FOR(condition)                                                               \
  for (guint deadline = yut_test_set_deadline (G_STRLOC ": " #condition);                          \
       !(condition) || !g_source_remove (deadline);)                                               \
  g_main_context_iteration (NULL, TRUE)
guint yut_test_set_deadline (const char *what);
