#include "yut-sentence.h"

#include "yut-name.h"

/* Unicode orders the syllables so that the final consonant varies fastest, starting with none. */
#define FIRST_SYLLABLE 0xAC00
#define LAST_SYLLABLE 0xD7A3
#define N_FINALS 28
#define FINAL_RIEUL 8

#define CONVERSION_LETTERS "%diouxXeEfFgGaAcsp"

typedef enum
{
  SOUND_UNKNOWN,
  SOUND_VOWEL,
  SOUND_RIEUL,
  SOUND_CONSONANT,
} Sound;

typedef struct
{
  /* By the sound before it. For SOUND_UNKNOWN, the pair as a format spells it. */
  const char *forms[SOUND_CONSONANT + 1];
} Particle;

static const Particle particles[] = {
  { { "이(가)", "가", "이", "이" } },
  { { "을(를)", "를", "을", "을" } },
  { { "은(는)", "는", "은", "은" } },
  { { "과(와)", "와", "과", "과" } },
  { { "(으)로", "로", "로", "으로" } },
  { { "(이)", "", "이", "이" } },
  { { "이에요(예요)", "예요", "이에요", "이에요" } },
};

static const Particle *
find_particle (const char *text)
{
  for (guint i = 0; i < G_N_ELEMENTS (particles); i++)
    if (g_str_has_prefix (text, particles[i].forms[SOUND_UNKNOWN]))
      return &particles[i];

  return NULL;
}

static Sound
find_last_sound (const GString *text)
{
  /* A last 0 may be read 십, 백, 천, 만 or 억 instead, which all take the same forms as 영. */
  static const char *const digits[] = {
    "영", "일", "이", "삼", "사", "오", "육", "칠", "팔", "구"
  };
  const char *last = g_utf8_find_prev_char (text->str, text->str + text->len);
  gunichar letter;

  if (last == NULL)
    return SOUND_UNKNOWN;

  letter = g_utf8_get_char_validated (g_ascii_isdigit (*last) ? digits[*last - '0'] : last, -1);
  if (letter < FIRST_SYLLABLE || letter > LAST_SYLLABLE)
    return SOUND_UNKNOWN;

  switch ((letter - FIRST_SYLLABLE) % N_FINALS)
    {
    case 0:
      return SOUND_VOWEL;
    case FINAL_RIEUL:
      return SOUND_RIEUL;
    default:
      return SOUND_CONSONANT;
    }
}

/* @format with each pair that follows a conversion blanked out, in @blanked, a copy of it. */
G_GNUC_FORMAT (1)
static const char *
blank_particles (const char *format, char *blanked)
{

  for (const char *at = strchr (format, '%'); at != NULL; at = strchr (at + 1, '%'))
    {
      const Particle *particle;

      at = strpbrk (at + 1, CONVERSION_LETTERS);
      if (at == NULL)
        break;

      particle = *at != '%' ? find_particle (at + 1) : NULL;
      if (particle != NULL)
        memset (blanked + (at + 1 - format), ' ', strlen (particle->forms[SOUND_UNKNOWN]));
    }

  return blanked;
}

char *
yut_sentence_valist (const char *format, va_list arguments)
{
  g_autofree char *blanked_format = g_strdup (format);
  g_autofree char *blanked = NULL;
  g_autofree char *filled = NULL;
  GString *text;
  va_list copy;

  /* An argument could contain any marker. But filled in with and without its pairs, the sentence
   * differs exactly where the format's own pairs are. */
  va_copy (copy, arguments);
  blanked = g_strdup_vprintf (blank_particles (format, blanked_format), copy);
  va_end (copy);
  filled = g_strdup_vprintf (format, arguments);

  text = g_string_new (NULL);
  for (gsize i = 0; filled[i] != '\0';)
    {
      const Particle *particle = filled[i] != blanked[i] ? find_particle (filled + i) : NULL;

      if (particle != NULL)
        {
          g_string_append (text, particle->forms[find_last_sound (text)]);
          i += strlen (particle->forms[SOUND_UNKNOWN]);
        }
      else
        g_string_append_c (text, filled[i++]);
    }

  return g_string_free (text, FALSE);
}

char *
yut_sentence (const char *format, ...)
{
  va_list arguments;
  char *text;

  va_start (arguments, format);
  text = yut_sentence_valist (format, arguments);
  va_end (arguments);

  return text;
}

void
yut_sentences_append (GString *text, const char *sentences)
{
  g_auto (GStrv) lines = g_strsplit (sentences != NULL ? sentences : "", "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      if (*lines[i] == '\0')
        continue;

      g_string_append_printf (text, text->len > 0 ? " %s" : "%s", lines[i]);
      if (g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (text->str + text->len)))
          || g_str_has_suffix (text->str, YUT_NAME_END))
        g_string_append_c (text, '.');
    }
}

void
yut_sentences_take (GString *text, char *sentences)
{
  yut_sentences_append (text, sentences);
  g_free (sentences);
}
