    <!-- One person’s progress. The first person’s is among the app’s own keys. -->
    <key name="finished-steps" type="as">
      <default>[]</default>
      <summary>Course progress</summary>
      <description>Each finished step, as “lesson id/step id”.</description>
    </key>
    <key name="first-try-steps" type="as">
      <default>[]</default>
      <summary>Steps right at the first try</summary>
      <description>Each step that was ever right at the first try, as “lesson id/step id”. A lesson’s stars follow from them.</description>
    </key>
    <key name="learning-rules" type="(s(sus))">
      <default>('', ('', 0, ''))</default>
      <summary>The rules being learned</summary>
      <description>
        The name of a kept rule set or nothing, and its rules, pieces and board. The rules are
        empty until the learner has chosen.
      </description>
    </key>
    <key name="passed-checks" type="as">
      <default>[]</default>
      <summary>Checks passed</summary>
      <description>
        The rules under which “Are You Ready?” has been passed.
      </description>
    </key>
    <key name="has-later-steps" type="b">
      <default>false</default>
      <summary>Whether steps have been carried over</summary>
      <description>
        Steps that were added to a lesson count as done for someone who had finished the steps
        before them. This says that that has been stored.
      </description>
    </key>
    <key name="practice-levels" type="a{sv}">
      <default>{}</default>
      <summary>How sure each skill is</summary>
      <description>For each skill that has been practised, an integer from 0 to 10.</description>
    </key>
    <key name="practice-queue" type="a(ssuux)">
      <default>[]</default>
      <summary>Questions that are to come back</summary>
      <description>
        For each: its skill, or “mistake”; the question as text; the seed that it was made from;
        how often in a row it has been answered rightly; and when it is due, in seconds since 1970.
        Earlier releases stored only the rules in place of the question.
      </description>
    </key>
    <key name="seen-tips" type="as">
      <default>[]</default>
      <summary>Tips already shown</summary>
      <description>The id of each first-time tip that has appeared in a game.</description>
    </key>
