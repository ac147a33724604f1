#include "yut-phrases.h"

#include <glib/gi18n.h>

const YutPhrase yut_shouts[] = {
  [YUT_SHOUT_MO] = { "모다!", "moh-dah", NC_ ("phrase", "It’s Mo!"), "throw-mo" },
  [YUT_SHOUT_YUT] = { "윷이다!", "yoo-chee-dah", NC_ ("phrase", "It’s Yut!"), "throw-yut" },
  [YUT_SHOUT_AGAIN] = { "한 번 더!", "hahn bun duh", NC_ ("phrase", "Once more!"), "lesson-again" },
  [YUT_SHOUT_CAPTURE] = { "잡았다!", "jah-baht-tah", NC_ ("phrase", "Got you!"),
                          "lesson-capturing" },
  [YUT_SHOUT_STACK] = { "업자!", "up-jah", NC_ ("phrase", "Let’s stack!"), "lesson-stacking" },
  [YUT_SHOUT_HOME] = { "났다!", "naht-tah", NC_ ("phrase", "Home!"), "lesson-home" },
  { NULL, NULL, NULL, NULL },
};

const YutPhrase yut_greetings[] = {
  { "새해 복 많이 받으세요", "seh-heh bohk mah-nee bah-duh-seh-yo",
    NC_ ("phrase", "Happy New Year!"), "lesson-path-done" },
  { "윷놀이 해요!", "yoon-no-ree heh-yo", NC_ ("phrase", "Let’s play Yutnori!"), "lesson-sticks" },
  { "제 차례예요?", "jeh chah-reh-eh-yo", NC_ ("phrase", "Is it my turn?"), "lesson-party" },
  { NULL, NULL, NULL, NULL },
};

const YutPhrase yut_questions_for_hosts[] = {
  { "윷을 모아서 써요?", "yoo-chul moh-ah-suh ssuh-yo",
    NC_ ("phrase", "Do we keep our throws, and move afterwards?"), "lesson-again" },
  { "빽도 있어요?", "beck-toh ee-ssuh-yo", NC_ ("phrase", "Is there Back-do?"), "throw-backdo" },
  { "낙 있어요?", "nahk ee-ssuh-yo",
    NC_ ("phrase", "If a stick leaves the mat, is the throw lost?"), "throw-nak" },
  { "윷으로 잡아도 또 던져요?", "yoo-chuh-ro jah-bah-do tto dun-juh-yo",
    NC_ ("phrase", "Does capturing with Yut earn a second throw?"), "lesson-capturing" },
  { "언제 말이 나요?", "un-jeh mah-ree nah-yo", NC_ ("phrase", "When is a piece home?"),
    "lesson-home" },
  { NULL, NULL, NULL, NULL },
};
