<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>bayesboard</name>
    <message numerus="yes">
        <source>There is no step “%1”. This lesson has %Ln step(s).</source>
        <translation>
            <numerusform>There is no step “%1”. This lesson has %Ln step.</numerusform>
            <numerusform>There is no step “%1”. This lesson has %Ln steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have no %1 and are not counted.</source>
        <translation>
            <numerusform>%Ln row has no %1 and is not counted.</numerusform>
            <numerusform>%Ln rows have no %1 and are not counted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) above the table will not be used: %1.</source>
        <translation>
            <numerusform>%n row above the table will not be used: %1.</numerusform>
            <numerusform>%n rows above the table will not be used: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The missing cells of %n short row(s), from line %1 on, are unknown.</source>
        <translation>
            <numerusform>The missing cells of %n short row, from line %1 on, are unknown.</numerusform>
            <numerusform>The missing cells of %n short rows, from line %1 on, are unknown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row must have %n cell(s), one for each column.</source>
        <translation>
            <numerusform>The row must have %n cell, one for each column.</numerusform>
            <numerusform>The row must have %n cells, one for each column.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This format cannot switch rows off, so %n such row(s) will count again.</source>
        <translation>
            <numerusform>This format cannot switch rows off, so %n such row will count again.</numerusform>
            <numerusform>This format cannot switch rows off, so %n such rows will count again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln column(s)</source>
        <translation>
            <numerusform>Remove column</numerusform>
            <numerusform>Remove %Ln columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Insert %Ln row(s)</source>
        <translation>
            <numerusform>Insert row</numerusform>
            <numerusform>Insert %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln row(s)</source>
        <translation>
            <numerusform>Remove row</numerusform>
            <numerusform>Remove %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln row(s)</source>
        <translation>
            <numerusform>Move row</numerusform>
            <numerusform>Move %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switch on %Ln row(s)</source>
        <translation>
            <numerusform>Switch on row</numerusform>
            <numerusform>Switch on %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switch off %Ln row(s)</source>
        <translation>
            <numerusform>Switch off row</numerusform>
            <numerusform>Switch off %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and likewise for %Ln more class(es)</source>
        <translation>
            <numerusform>… and likewise for %Ln more class</numerusform>
            <numerusform>… and likewise for %Ln more classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing that the table can use is known about the new case x. Which %1 is the most probable, given the %Ln training row(s) alone?</source>
        <translation>
            <numerusform>Nothing that the table can use is known about the new case x. Which %1 is the most probable, given the %Ln training row alone?</numerusform>
            <numerusform>Nothing that the table can use is known about the new case x. Which %1 is the most probable, given the %Ln training rows alone?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Which %1 is the most probable for the new case x? We look for the class C with the highest P(C | x), using the %Ln training row(s).</source>
        <translation>
            <numerusform>Which %1 is the most probable for the new case x? We look for the class C with the highest P(C | x), using the %Ln training row.</numerusform>
            <numerusform>Which %1 is the most probable for the new case x? We look for the class C with the highest P(C | x), using the %Ln training rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Laplace smoothing adds %1 to the count of each of the %Ln value(s) of %2.</source>
        <translation>
            <numerusform>Laplace smoothing adds %1 to the count of the only value of %2.</numerusform>
            <numerusform>Laplace smoothing adds %1 to the count of each of the %Ln values of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The m-estimate shares an extra weight of m = %1 evenly among the %Ln value(s) of %2.</source>
        <translation>
            <numerusform>The m-estimate gives an extra weight of m = %1 to the only value of %2.</numerusform>
            <numerusform>The m-estimate shares an extra weight of m = %1 evenly among the %Ln values of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Before we look at the case, each class has its share of the %Ln row(s).</source>
        <translation>
            <numerusform>Before we look at the case, each class has its share of the %Ln row.</numerusform>
            <numerusform>Before we look at the case, each class has its share of the %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in none of the %Ln %2 row(s).</source>
        <translation>
            <numerusform>%1 is not in the only %2 row.</numerusform>
            <numerusform>%1 is in none of the %Ln %2 rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %3 of the %Ln %2 row(s).</source>
        <translation>
            <numerusform>%1 is in the only %2 row.</numerusform>
            <numerusform>%1 is in %3 of the %Ln %2 rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Point here for %Ln more notice(s).</source>
        <translation>
            <numerusform>Point here for %Ln more notice.</numerusform>
            <numerusform>Point here for %Ln more notices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln row(s), with “%1” as the class.</source>
        <translation>
            <numerusform>Read %Ln row, with “%1” as the class.</numerusform>
            <numerusform>Read %Ln rows, with “%1” as the class.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s) counted</source>
        <translation>
            <numerusform>%L1 of %Ln row counted</numerusform>
            <numerusform>%L1 of %Ln rows counted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other value(s)</source>
        <translation>
            <numerusform>%Ln other value</numerusform>
            <numerusform>%Ln other values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln different case(s) with a clear winner could be found, not the %1 asked for. Ask for fewer sheets, or change the smoothing.</source>
        <translation>
            <numerusform>Only %Ln different case with a clear winner could be found, not the %1 asked for. Ask for fewer sheets, or change the smoothing.</numerusform>
            <numerusform>Only %Ln different cases with a clear winner could be found, not the %1 asked for. Ask for fewer sheets, or change the smoothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %Ln different case(s) with a clear winner, not the %1 asked for. Ask for fewer sheets, or add a value or an attribute to the table.</source>
        <translation>
            <numerusform>This lesson has only %Ln different case with a clear winner, not the %1 asked for. Ask for fewer sheets, or add a value or an attribute to the table.</numerusform>
            <numerusform>This lesson has only %Ln different cases with a clear winner, not the %1 asked for. Ask for fewer sheets, or add a value or an attribute to the table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of %1 are not numbers and count as unknown, such as “%2” in row %3.</source>
        <translation>
            <numerusform>%Ln cell of %1 is not a number and counts as unknown: “%2” in row %3.</numerusform>
            <numerusform>%Ln cells of %1 are not numbers and count as unknown, such as “%2” in row %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln absent word(s)</source>
        <translation>
            <numerusform>%Ln absent word</numerusform>
            <numerusform>%Ln absent words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Laplace smoothing adds %1 to the count of each of the vocabulary’s %Ln word(s).</source>
        <translation>
            <numerusform>Laplace smoothing adds %1 to the count of the vocabulary’s only word.</numerusform>
            <numerusform>Laplace smoothing adds %1 to the count of each of the vocabulary’s %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The vocabulary of %1 has %Ln word(s).</source>
        <translation>
            <numerusform>The vocabulary of %1 has %Ln word.</numerusform>
            <numerusform>The vocabulary of %1 has %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) have a value that no counted row has and are left out, such as %1 = %2 in row %3.</source>
        <translation>
            <numerusform>%Ln cell has a value that no counted row has and is left out, such as %1 = %2 in row %3.</numerusform>
            <numerusform>%Ln cells have a value that no counted row has and are left out, such as %1 = %2 in row %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) should be numbers and are left out, such as %1 = %2 in row %3.</source>
        <translation>
            <numerusform>%Ln cell should be a number and is left out, such as %1 = %2 in row %3.</numerusform>
            <numerusform>%Ln cells should be numbers and are left out, such as %1 = %2 in row %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of the test file have no class or are switched off, and are not tested.</source>
        <translation>
            <numerusform>%Ln row of the test file has no class or is switched off, and is not tested.</numerusform>
            <numerusform>%Ln rows of the test file have no class or are switched off, and are not tested.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) have no prediction, because of a tie or because every score is 0.</source>
        <translation>
            <numerusform>%Ln case has no prediction, because of a tie or because every score is 0.</numerusform>
            <numerusform>%Ln cases have no prediction, because of a tie or because every score is 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole table classifies the %Ln row(s) of “%1”.</source>
        <translation>
            <numerusform>The whole table classifies the %Ln row of “%1”.</numerusform>
            <numerusform>The whole table classifies the %Ln rows of “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln more row(s) right than by always naming the commonest class.</source>
        <translation>
            <numerusform>That is %Ln more row right than by always naming the commonest class.</numerusform>
            <numerusform>That is %Ln more rows right than by always naming the commonest class.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Always naming the commonest class gets %Ln more row(s) right.</source>
        <translation>
            <numerusform>Always naming the commonest class gets %Ln more row right.</numerusform>
            <numerusform>Always naming the commonest class gets %Ln more rows right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with a tie or no prediction count as not right.</source>
        <translation>
            <numerusform>%Ln row with a tie or no prediction counts as not right.</numerusform>
            <numerusform>%Ln rows with a tie or no prediction count as not right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of %1 had a tie or no prediction.</source>
        <translation>
            <numerusform>%Ln row of %1 had a tie or no prediction.</numerusform>
            <numerusform>%Ln rows of %1 had a tie or no prediction.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of %1 got the right prediction.</source>
        <translation>
            <numerusform>%Ln row of %1 got the right prediction.</numerusform>
            <numerusform>%Ln rows of %1 got the right prediction.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of %1 got the prediction %2.</source>
        <translation>
            <numerusform>%Ln row of %1 got the prediction %2.</numerusform>
            <numerusform>%Ln rows of %1 got the prediction %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A row of “%1” must name %Ln state(s), one for each parent.</source>
        <translation>
            <numerusform>A row of “%1” must name one state, that of its parent.</numerusform>
            <numerusform>A row of “%1” must name %Ln states, one for each parent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have an unknown cell in a column of the events, and are left out.</source>
        <translation>
            <numerusform>%Ln row has an unknown cell in a column of the events, and is left out.</numerusform>
            <numerusform>%Ln rows have an unknown cell in a column of the events, and are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Given %1, the world shrinks to its %Ln row(s), and %2 holds in %3 of them.</source>
        <translation>
            <numerusform>Given %1, the world shrinks to its one row, and %2 holds in %3 of 1.</numerusform>
            <numerusform>Given %1, the world shrinks to its %Ln rows, and %2 holds in %3 of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) that the sheet hides or filters out are switched off.</source>
        <translation>
            <numerusform>%Ln row that the sheet hides or filters out is switched off.</numerusform>
            <numerusform>%Ln rows that the sheet hides or filters out are switched off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounded row(s) were scaled to add up to 1, such as %1, whose sum is %2.</source>
        <translation>
            <numerusform>%Ln rounded row was scaled to add up to 1: %1, whose sum is %2.</numerusform>
            <numerusform>%Ln rounded rows were scaled to add up to 1, such as %1, whose sum is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) hold ε and so add up to more than 1, which a network’s own table cannot. They were scaled down, by %1 of their values at most, so answers will differ from the classifier’s. Laplace’s rule avoids this.</source>
        <translation>
            <numerusform>%Ln row holds ε and so adds up to more than 1, which a network’s own table cannot. It was scaled down, by %1 of its values at most, so answers will differ from the classifier’s. Laplace’s rule avoids this.</numerusform>
            <numerusform>%Ln rows hold ε and so add up to more than 1, which a network’s own table cannot. They were scaled down, by %1 of their values at most, so answers will differ from the classifier’s. Laplace’s rule avoids this.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) have no usable count under “%1” and are left out, such as line %2.</source>
        <translation>
            <numerusform>%Ln line has no usable count under “%1” and is left out: line %2.</numerusform>
            <numerusform>%Ln lines have no usable count under “%1” and are left out, such as line %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), written as %L1</source>
        <extracomment>%1 is a number of lines, which have counts</extracomment>
        <translation>
            <numerusform>%Ln row, written as %L1</numerusform>
            <numerusform>%Ln rows, written as %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: This is a lecture of %Ln scene(s). Choose one with --scene.</source>
        <translation>
            <numerusform>%1: This is a lecture of %Ln scene. Choose one with --scene.</numerusform>
            <numerusform>%1: This is a lecture of %Ln scenes. Choose one with --scene.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of the %Ln row(s)</source>
        <translation>
            <numerusform>%L1 of the %Ln row</numerusform>
            <numerusform>%L1 of the %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %3 of the %Ln %2 text(s).</source>
        <translation>
            <numerusform>%1 is in %3 of the %Ln %2 text.</numerusform>
            <numerusform>%1 is in %3 of the %Ln %2 texts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes up %3 of the %Ln %2 word(s).</source>
        <translation>
            <numerusform>%1 makes up %3 of the %Ln %2 word.</numerusform>
            <numerusform>%1 makes up %3 of the %Ln %2 words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were copied, as a table for a word processor.</source>
        <translation>
            <numerusform>%Ln row was copied, as a table for a word processor.</numerusform>
            <numerusform>%Ln rows were copied, as a table for a word processor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln different exercise(s) like this one could be found, not the %1 asked for. Ask for fewer sheets.</source>
        <translation>
            <numerusform>Only %Ln different exercise like this one could be found, not the %1 asked for. Ask for fewer sheets.</numerusform>
            <numerusform>Only %Ln different exercises like this one could be found, not the %1 asked for. Ask for fewer sheets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln factor(s)</source>
        <translation>
            <numerusform>%Ln factor</numerusform>
            <numerusform>%Ln factors</numerusform>
        </translation>
    </message>
</context>
</TS>
