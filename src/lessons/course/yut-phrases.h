/* Korean to say at a party. Each list ends with a NULL “hangul”. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *hangul;
  /* How it sounds to an English speaker, which is only close. */
  const char *respelling;
  /* Marked for translation. In Korean it says when the phrase is used. */
  const char *meaning;
  /* The name of a picture, or NULL. */
  const char *art;
} YutPhrase;

typedef enum
{
  YUT_SHOUT_MO,
  YUT_SHOUT_YUT,
  YUT_SHOUT_AGAIN,
  YUT_SHOUT_CAPTURE,
  YUT_SHOUT_STACK,
  YUT_SHOUT_HOME,
} YutShout;

extern const YutPhrase yut_shouts[];
extern const YutPhrase yut_greetings[];
extern const YutPhrase yut_questions_for_hosts[];
