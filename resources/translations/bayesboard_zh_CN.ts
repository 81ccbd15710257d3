<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>bayesboard</name>
    <message>
        <source>%1: There are no rows to count. A row needs a value under “%2”.</source>
        <translation>%1：没有可统计的行。一行数据的“%2”列必须有值。</translation>
    </message>
    <message>
        <source>Prints the working for one case.</source>
        <translation>输出一个样本的计算过程。</translation>
    </message>
    <message>
        <source>The result could not be written: %1.</source>
        <translation>无法写出结果：%1。</translation>
    </message>
    <message>
        <source>Notice: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>“%1” is the source itself. Write to another file.</source>
        <translation>“%1”就是源文件，请写入其他文件。</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, but “%2” has no “=”.</source>
        <translation>--%1 的格式是 NAME=VALUE，但“%2”中没有“=”。</translation>
    </message>
    <message>
        <source>--separator takes one character, “tab” or “space”, not “%1”.</source>
        <translation>--separator 只接受单个字符、“tab”或“space”，不能是“%1”。</translation>
    </message>
    <message>
        <source>Give either --header or --no-header, not both.</source>
        <translation>--header 和 --no-header 只能选一个。</translation>
    </message>
    <message>
        <source>The column “%1” is given two kinds.</source>
        <translation>“%1”列被指定了两种类型。</translation>
    </message>
    <message>
        <source>The column to predict.</source>
        <translation>要预测的列。</translation>
    </message>
    <message>
        <source>Read the column as a category. Repeatable.</source>
        <translation>将该列读作分类型。可多次指定。</translation>
    </message>
    <message>
        <source>Read the column as numbers. Repeatable.</source>
        <translation>将该列读作数值。可多次指定。</translation>
    </message>
    <message>
        <source>Read the column as text. Repeatable.</source>
        <translation>将该列读作文本。可多次指定。</translation>
    </message>
    <message>
        <source>Switch the column off. Repeatable.</source>
        <translation>停用该列。可多次指定。</translation>
    </message>
    <message>
        <source>The rule for zeros: none, epsilon[:E], laplace[:A] or m-estimate:M.</source>
        <translation>零频数的处理方式：none、epsilon[:E]、laplace[:A] 或 m-estimate:M。</translation>
    </message>
    <message>
        <source>Apply the rule to the priors too.</source>
        <translation>对先验概率也采用该处理方式。</translation>
    </message>
    <message>
        <source>A prior set by hand. Give one for every class.</source>
        <translation>手动设定的先验概率。每个类别都要给出一个。</translation>
    </message>
    <message>
        <source>The encoding of a text file that is not UTF-8.</source>
        <translation>非 UTF-8 文本文件的编码。</translation>
    </message>
    <message>
        <source>What separates cells: a character, tab or space.</source>
        <translation>单元格的分隔符：单个字符、tab 或 space。</translation>
    </message>
    <message>
        <source>The first row names the columns.</source>
        <translation>第一行是列名。</translation>
    </message>
    <message>
        <source>The first row is data.</source>
        <translation>第一行是数据。</translation>
    </message>
    <message>
        <source>The sheet of a workbook.</source>
        <translation>工作簿中的工作表。</translation>
    </message>
    <message>
        <source>The cells of a sheet, such as B5:G19.</source>
        <translation>工作表的单元格区域，例如 B5:G19。</translation>
    </message>
    <message>
        <source>Marks an unknown cell, in place of NA, N/A and the like. Repeatable.</source>
        <translation>表示未知值的标记，代替 NA、N/A 等。可多次指定。</translation>
    </message>
    <message>
        <source>Name one source, not both “%1” and “%2”.</source>
        <translation>只能指定一个数据源，不能同时给出“%1”和“%2”。</translation>
    </message>
    <message>
        <source>Name a source: a table, a lesson or example:flu.</source>
        <translation>请指定数据源：表格、课件或 example:flu-zh_CN。</translation>
    </message>
    <message>
        <source>Usage: bayesboard %1 [options]</source>
        <translation>用法：bayesboard %1 [选项]</translation>
    </message>
    <message>
        <source>Without a window (add --help for each one’s options):</source>
        <translation>不打开窗口的命令（加上 --help 可查看各自的选项）：</translation>
    </message>
    <message>
        <source>There is no display for the window. Use classify or --screenshot.</source>
        <translation>没有可显示窗口的屏幕。请改用 classify 或 --screenshot。</translation>
    </message>
    <message>
        <source>“%1” is not a language of this program. Use one of: %2.</source>
        <translation>本程序不支持语言“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>以下之一：%1。</translation>
    </message>
    <message>
        <source>“%1” is not a paper size. Use a4 or letter.</source>
        <translation>没有“%1”这种纸张大小。请使用 a4 或 letter。</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation>写入此文件，而不是标准输出。</translation>
    </message>
    <message>
        <source>a4 (the default) or letter.</source>
        <translation>a4（默认）或 letter。</translation>
    </message>
    <message>
        <source>The heading, in place of the lesson’s title.</source>
        <translation>用来代替课件标题的标题。</translation>
    </message>
    <message>
        <source>--size takes a width and a height up to %1, such as 1366x768, not “%2”.</source>
        <translation>--size 需要不超过 %1 的宽和高，例如 1366x768，不能是“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>There is no step “%1”. This lesson has %Ln step(s).</source>
        <translation>
            <numerusform>没有步骤“%1”。本课件共有 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>--theme takes light, dark or high-contrast, not “%1”.</source>
        <translation>--theme 只接受 light、dark 或 high-contrast，不能是“%1”。</translation>
    </message>
    <message>
        <source>--practise goes with neither --present nor --step.</source>
        <translation>--practise 不能与 --present 或 --step 同时使用。</translation>
    </message>
    <message>
        <source>Give --screenshot a file that ends in .png.</source>
        <translation>请为 --screenshot 指定扩展名为 .png 的文件。</translation>
    </message>
    <message>
        <source>Opens the window, on the flu example if no source is named.</source>
        <translation>打开窗口；未指定数据源时打开流感示例。</translation>
    </message>
    <message>
        <source>Start at this step, counting from 1.</source>
        <translation>从这一步开始（从 1 数起）。</translation>
    </message>
    <message>
        <source>Start presenting, on the whole screen.</source>
        <translation>以全屏方式开始演示。</translation>
    </message>
    <message>
        <source>Start with the numbers blank, to be filled in.</source>
        <translation>开始时数字留空，供练习填写。</translation>
    </message>
    <message>
        <source>light, dark or high-contrast.</source>
        <translation>light、dark 或 high-contrast。</translation>
    </message>
    <message>
        <source>The size of the window.</source>
        <translation>窗口的大小。</translation>
    </message>
    <message>
        <source>Draw the window into this file and exit. Needs no display.</source>
        <translation>将窗口画面存入此文件后退出。不需要屏幕。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 需要 %2 到 %3 的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>Worksheets choose their own cases, so leave out --given.</source>
        <translation>练习卷会自行选取样本，请去掉 --given。</translation>
    </message>
    <message>
        <source>Picks the cases. The same seed gives the same sheets. The default is 1.</source>
        <translation>用于选取样本。种子相同，练习卷就相同。默认为 1。</translation>
    </message>
    <message>
        <source>Write the answer key instead of the sheets.</source>
        <translation>输出参考答案，而不是练习卷。</translation>
    </message>
    <message>
        <source>Makes different exercises from a lesson, or their answer key.</source>
        <translation>根据课件生成不同的习题或其参考答案。</translation>
    </message>
    <message>
        <source>The class “%1” has no prior, and every class needs one.</source>
        <translation>类别“%1”没有先验概率，而每个类别都必须有。</translation>
    </message>
    <message>
        <source>The priors must add up to 1, but those of the classes with rows add up to %1.</source>
        <translation>先验概率之和必须为 1，但有数据的类别加起来是 %1。</translation>
    </message>
    <message>
        <source>%1 is unknown in every row of %2, so there its values are taken as equally likely.</source>
        <translation>在“%2”的每一行中，“%1”都未知，因此在该类别中视各取值为等可能。</translation>
    </message>
    <message>
        <source>%1 attributes, such as %2, are unknown in every row of some class. There their values are taken as equally likely.</source>
        <translation>有 %1 个属性（例如“%2”）在某个类别的每一行中都未知，在该类别中视各取值为等可能。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have no %1 and are not counted.</source>
        <translation>
            <numerusform>有 %Ln 行没有“%1”，不参与统计。</numerusform>
        </translation>
    </message>
    <message>
        <source>No counted row has any value for %1, so %1 = %2 is left out.</source>
        <translation>参与统计的行中，“%1”都没有值，因此略去 %1 = %2。</translation>
    </message>
    <message>
        <source>No counted row has %1 = %2, so it is left out. The nearest value is “%3”.</source>
        <translation>参与统计的行中没有 %1 = %2，因此将其略去。最接近的取值是“%3”。</translation>
    </message>
    <message>
        <source>The priors come from the table instead of those set by hand. %1</source>
        <extracomment>%1 is a sentence that says why</extracomment>
        <translation>先验概率改由表格算出，未采用手动设定的值。%1</translation>
    </message>
    <message>
        <source>ε is large enough to outweigh a value that was really seen. Keep it below 1/%1, one over the number of rows.</source>
        <translation>ε 过大，足以压过实际出现过的取值。请使它小于 1/%1，即行数的倒数。</translation>
    </message>
    <message>
        <source>Every score is 0, so there is no prediction. Smoothing removes the zeros.</source>
        <translation>所有得分都是 0，因此无法预测。平滑可以消除这些零。</translation>
    </message>
    <message>
        <source>These classes share the highest score: %1.</source>
        <translation>以下类别并列得分最高：%1。</translation>
    </message>
    <message>
        <source>ε must be a number between 0 and 1, such as 1e-7, not “%1”.</source>
        <translation>ε 必须是 0 到 1 之间的数，例如 1e-7，不能是“%1”。</translation>
    </message>
    <message>
        <source>The smoothing strength must be a number from 0 up, such as 1 or 0.5, not “%1”.</source>
        <translation>平滑强度必须是不小于 0 的数，例如 1 或 0.5，不能是“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a rule for zeros. Use none, epsilon[:E], laplace[:A] or m-estimate:M.</source>
        <translation>“%1”不是零频数的处理方式。请使用 none、epsilon[:E]、laplace[:A] 或 m-estimate:M。</translation>
    </message>
    <message>
        <source>Unsaved changes would not survive a crash, so save them soon. %1</source>
        <extracomment>%1 is a sentence that says why</extracomment>
        <translation>程序一旦崩溃，未保存的更改就会丢失，请尽快保存。%1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>@attribute must be followed by a name and a type.</source>
        <translation>@attribute 后面必须有名称和类型。</translation>
    </message>
    <message>
        <source>“%1” has a weight, and weights cannot be honoured. Remove it.</source>
        <translation>“%1”带有权重，但本程序不支持权重。请删除权重。</translation>
    </message>
    <message>
        <source>“%1” is a relational attribute, which a flat table cannot hold. Flatten it in Weka first.</source>
        <translation>“%1”是关系型属性，二维表格无法容纳。请先在 Weka 中将其展平。</translation>
    </message>
    <message>
        <source>The type of “%1” must be numeric, string, date or a list in braces, not “%2”. Put quotes around a name that has spaces.</source>
        <translation>“%1”的类型必须是 numeric、string、date 或花括号中的列表，不能是“%2”。含空格的名称请加引号。</translation>
    </message>
    <message>
        <source>“%1” declares “%2” twice. Put quotes around a value that has spaces.</source>
        <translation>“%1”重复声明了“%2”。含空格的取值请加引号。</translation>
    </message>
    <message>
        <source>The values of “%1” must end with } on the same line.</source>
        <translation>“%1”的取值必须在同一行以 } 结束。</translation>
    </message>
    <message>
        <source>“%1” is not a declared value of “%2”. Correct it, or add it to the @attribute line.</source>
        <translation>“%1”不是“%2”已声明的取值。请更正，或将它加入 @attribute 行。</translation>
    </message>
    <message>
        <source>“%1” is not a number, but “%2” is numeric. Write ? for an unknown value.</source>
        <translation>“%1”不是数字，但“%2”是数值型。未知值请写作 ?。</translation>
    </message>
    <message>
        <source>The ARFF file is empty or cut short: it has no @data line.</source>
        <translation>ARFF 文件为空或不完整：没有 @data 行。</translation>
    </message>
    <message>
        <source>@data must stand alone on its line, after the @attribute lines.</source>
        <translation>@data 必须单独成行，并位于各 @attribute 行之后。</translation>
    </message>
    <message>
        <source>@relation, @attribute or @data was expected, not “%1”. Start a comment with a percent sign.</source>
        <translation>此处应为 @relation、@attribute 或 @data，而不是“%1”。注释请以百分号开头。</translation>
    </message>
    <message>
        <source>The row ends before it has a value for “%1”. Write ? for an unknown value.</source>
        <translation>该行还没给出“%1”的值就结束了。未知值请写作 ?。</translation>
    </message>
    <message>
        <source>A sparse row must end with } on the same line.</source>
        <translation>稀疏数据行必须在同一行以 } 结束。</translation>
    </message>
    <message>
        <source>“%1” does not fit here. A sparse row pairs rising attribute numbers, from 0 to %2, with values.</source>
        <translation>“%1”不能出现在此处。稀疏数据行由递增的属性编号（0 到 %2）和取值成对组成。</translation>
    </message>
    <message>
        <source>The row has more values than there are attributes, from “%1” on. Put quotes around a value that has spaces or commas.</source>
        <translation>该行的值多于属性个数，从“%1”起是多余的。含空格或逗号的取值请加引号。</translation>
    </message>
    <message>
        <source>A quote is not closed. Close it, or write \%1 for a quote within a value.</source>
        <translation>有引号未闭合。请补上引号；取值内部的引号请写作 \%1。</translation>
    </message>
    <message>
        <source>ARFF allows only numbers in a number column, so these were written as categories: %1.</source>
        <translation>ARFF 的数值列只能存放数字，因此以下各列按分类型写出：%1。</translation>
    </message>
    <message>
        <source>“%1” is the class, so it cannot be ignored. Choose another class first.</source>
        <translation>“%1”是类别列，不能忽略。请先另选类别列。</translation>
    </message>
    <message>
        <source>No column holds categories that could be the class. Choose the class (--class) among: %1.</source>
        <translation>没有适合作为类别列的分类型列。请从以下各列中指定类别列（--class）：%1。</translation>
    </message>
    <message>
        <source>“%1” was taken as the class, since the last column, “%2”, does not suit.</source>
        <translation>最后一列“%2”不合适，因此以“%1”作为类别列。</translation>
    </message>
    <message>
        <source>Columns with an empty or repeated name were given these: %1.</source>
        <translation>名称为空或重复的列已命名为：%1。</translation>
    </message>
    <message>
        <source>“%1” in “%2” could have decimals or thousands, and was read as %3. If that is wrong, save the numbers with a decimal point and no thousands separator.</source>
        <translation>“%2”中的“%1”可能含小数点，也可能含千位分隔符，已读作 %3。如果不对，请改用小数点且不加千位分隔符，重新保存。</translation>
    </message>
    <message>
        <source>Commas were read as decimal points in: %1.</source>
        <translation>以下各列中的逗号已读作小数点：%1。</translation>
    </message>
    <message>
        <source>“%1” was not read as numbers, because it also holds “%2”.</source>
        <translation>“%1”还含有“%2”，因此未读作数值。</translation>
    </message>
    <message>
        <source>“%1” and “%2” in “%3” differ only in spacing or punctuation, and are two values.</source>
        <translation>“%3”中的“%1”和“%2”只有空格或标点不同，仍算作两个取值。</translation>
    </message>
    <message>
        <source>Only one column was found. Choose the separator (--separator), or give each example one line, with tabs or commas between its cells and no quotes around the whole.</source>
        <translation>只找到一列。请指定分隔符（--separator），或让每个样本各占一行，用制表符或逗号分隔单元格，且整行不要加引号。</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <extracomment>%2 is a whole sentence</extracomment>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the first row has %2, so “%3” has no column. Remove the extra cell, or put quotes around a cell that contains the separator.</source>
        <translation>该行有 %1 个单元格，而第一行有 %2 个，因此“%3”没有对应的列。请删除多余的单元格，或给含分隔符的单元格加引号。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) above the table will not be used: %1.</source>
        <translation>
            <numerusform>表格上方的 %n 行不会使用：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The missing cells of %n short row(s), from line %1 on, are unknown.</source>
        <translation>
            <numerusform>从第 %1 行起有 %n 行数据不完整，缺少的单元格视为未知。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet seems to hold more than one table. Choose the range of the one that you want (--range).</source>
        <translation>该工作表似乎包含多个表格。请指定所需表格的区域（--range）。</translation>
    </message>
    <message>
        <source>These cells were read as unknown: %1.</source>
        <translation>以下单元格已读作未知：%1。</translation>
    </message>
    <message>
        <source>Columns that only number or name the rows are ignored: %1.</source>
        <translation>已忽略仅用于编号或命名的列：%1。</translation>
    </message>
    <message>
        <source>The first row looks like data, so the columns are called A, B, C…</source>
        <translation>第一行看起来是数据，因此将各列命名为 A、B、C……</translation>
    </message>
    <message>
        <source>There is no table: it is empty. A table needs a row of column names, then one row for each example.</source>
        <translation>没有表格：内容为空。表格需要一行列名，之后每个样本各占一行。</translation>
    </message>
    <message>
        <source>A row must be a list of texts in quotes, with null for an unknown cell.</source>
        <translation>每一行必须是带引号的文本列表，未知的单元格写作 null。</translation>
    </message>
    <message>
        <source>The lesson is damaged. %1 Mend it in a text editor, or open an earlier copy.</source>
        <extracomment>%1 is a whole sentence</extracomment>
        <translation>课件已损坏。%1请用文本编辑器修复，或打开较早的副本。</translation>
    </message>
    <message>
        <source>It is cut short or is not valid JSON (%1).</source>
        <translation>内容不完整，或不是有效的 JSON（%1）。</translation>
    </message>
    <message>
        <source>“%1” is missing or holds something that it cannot.</source>
        <translation>缺少“%1”，或其内容不合要求。</translation>
    </message>
    <message>
        <source>“%1” is not part of the format.</source>
        <translation>“%1”不属于此格式。</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <extracomment>%2 is a whole sentence</extracomment>
        <translation>第 %1 列：%2</translation>
    </message>
    <message numerus="yes">
        <source>The row must have %n cell(s), one for each column.</source>
        <translation>
            <numerusform>该行必须有 %n 个单元格，每列一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not among the values of “%2”.</source>
        <translation>“%1”不是“%2”的取值。</translation>
    </message>
    <message>
        <source>The lesson file is empty. Open an earlier copy.</source>
        <translation>课件文件为空。请打开较早的副本。</translation>
    </message>
    <message>
        <source>This is not a lesson: it lacks a lesson&apos;s “format”. If it is a table in JSON, save it as CSV or .xlsx.</source>
        <translation>这不是课件：缺少课件应有的“format”。如果它是 JSON 表格，请另存为 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>The lesson has format version %1, and this bayesboard reads up to version %2. Open it with a newer bayesboard.</source>
        <translation>该课件的格式版本为 %1，而此版 bayesboard 最高只能读取版本 %2。请用较新的 bayesboard 打开。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%2 is a whole sentence</extracomment>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>A file can hold at most %L1 GB, after unzipping too. Use a sample of the rows.</source>
        <translation>文件最大为 %L1 GB，解压后也是如此。请抽取部分行使用。</translation>
    </message>
    <message>
        <source>A cell can hold at most %L1 characters.</source>
        <translation>一个单元格最多只能有 %L1 个字符。</translation>
    </message>
    <message>
        <source>Only the table was written. A .bayes file also keeps the case, the settings and the note.</source>
        <translation>只写出了表格。.bayes 文件还会保留新样本、设置和备注。</translation>
    </message>
    <message numerus="yes">
        <source>This format cannot switch rows off, so %n such row(s) will count again.</source>
        <translation>
            <numerusform>此格式无法停用行，因此已停用的 %n 行会重新参与统计。</numerusform>
        </translation>
    </message>
    <message>
        <source>This format cannot mark columns as ignored, so these were written like the others: %1.</source>
        <translation>此格式无法标记忽略的列，因此以下各列已照常写出：%1。</translation>
    </message>
    <message>
        <source>This format cannot mark the class. Choose “%1” again when you open the file.</source>
        <translation>此格式无法标记类别列。打开文件时请重新选择“%1”。</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2). Any earlier file is unchanged. Close it in any other program, or try another folder or disk.</source>
        <translation>无法保存 %1（%2）。原有文件未受影响。请在其他程序中关闭它，或换一个文件夹或磁盘。</translation>
    </message>
    <message>
        <source>%1 was not saved, because it could not be opened again. %2</source>
        <extracomment>%2 is whole sentences</extracomment>
        <translation>%1 未保存，因为保存后将无法再打开。%2</translation>
    </message>
    <message>
        <source>There is no such example. The examples are: %1.</source>
        <translation>没有这个示例。现有示例：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>This is a web page, XML, JSON, LaTeX or rich text, not a table. Copy the table into a spreadsheet and save it as .xlsx or CSV.</source>
        <translation>这是网页、XML、JSON、LaTeX 或富文本，不是表格。请将表格复制到电子表格中，再保存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>找不到该文件。请检查文件名和文件夹。</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file in it.</source>
        <translation>这是文件夹。请选择其中的文件。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>无法读取文件（%1）。</translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it, then open the table in it.</source>
        <translation>这是压缩文件。请先解压，再打开其中的表格。</translation>
    </message>
    <message>
        <source>This is a PDF document, not a table. Copy the table in it and paste it.</source>
        <translation>这是 PDF 文档，不是表格。请复制其中的表格再粘贴。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a file, then whole sentences about it
----------
A variable, then its parents</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>There is not enough memory for this table. Use a sample of the rows.</source>
        <translation>内存不足，无法处理此表格。请抽取部分行使用。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Only the first table was read; another starts at line %1.</source>
        <translation>只读取了第一个表格；从第 %1 行起还有一个。</translation>
    </message>
    <message>
        <source>A quote or a line break cannot be the separator.</source>
        <translation>引号或换行符不能作为分隔符。</translation>
    </message>
    <message>
        <source>A quote is never closed, or a cell has more than the %L1 characters that it can hold.</source>
        <translation>有引号始终未闭合，或有单元格超过了 %L1 个字符的上限。</translation>
    </message>
    <message>
        <source>A cell opens with a quote (&quot;) that is not closed where the cell ends. Close it or remove it; inside quotes, write a quote twice.</source>
        <translation>有单元格以引号（&quot;）开头，结尾却没有闭合。请补上或删除；引号内的引号要连写两次。</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”. Try GB18030, Big5, Shift-JIS or windows-1252.</source>
        <translation>没有名为“%1”的编码。请尝试 GB18030、Big5、Shift-JIS 或 windows-1252。</translation>
    </message>
    <message>
        <source>The line is longer than 100 MB. A table can have at most %L1 columns, and a cell at most %L2 characters.</source>
        <translation>该行超过 100 MB。表格最多 %L1 列，每个单元格最多 %L2 个字符。</translation>
    </message>
    <message>
        <source>There is a zero byte, as in binary data or in UTF-16 text without a byte-order mark. Save the table as CSV in UTF-8, or as .xlsx.</source>
        <translation>内容含有零字节，像是二进制数据，或没有字节顺序标记的 UTF-16 文本。请将表格保存为 UTF-8 的 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>The text is not in %1. Choose the encoding that it was saved in (--encoding), such as GB18030, Big5, Shift-JIS or windows-1252.</source>
        <translation>文本的编码不是 %1。请选择保存时所用的编码（--encoding），例如 GB18030、Big5、Shift-JIS 或 windows-1252。</translation>
    </message>
    <message>
        <source>The workbook is damaged (%1). Open it in your spreadsheet program and save it again.</source>
        <translation>工作簿已损坏（%1）。请用电子表格软件打开后重新保存。</translation>
    </message>
    <message>
        <source>it unzips to more than it states</source>
        <translation>解压后比它声明的更大</translation>
    </message>
    <message>
        <source>it holds XML that no spreadsheet writes</source>
        <translation>含有电子表格软件不会写出的 XML</translation>
    </message>
    <message>
        <source>the rows after row %1 are out of order</source>
        <translation>第 %1 行之后的行顺序错乱</translation>
    </message>
    <message>
        <source>the text of cell %1 is missing</source>
        <translation>单元格 %1 的文本缺失</translation>
    </message>
    <message>
        <source>Cells that show an error were read as unknown: %1.</source>
        <translation>显示错误的单元格已读作未知：%1。</translation>
    </message>
    <message>
        <source>Formulas with no stored value were read as unknown: %1. Save the workbook from a spreadsheet program to calculate them.</source>
        <translation>未存有计算结果的公式已读作未知：%1。请用电子表格软件保存工作簿，以算出结果。</translation>
    </message>
    <message>
        <source>This is a zip archive or a document, not a workbook. Unzip it, or copy the table in it and paste that.</source>
        <translation>这是 zip 压缩包或文档，不是工作簿。请解压，或复制其中的表格再粘贴。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>没有工作表“%1”。现有工作表：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a range of cells. Write one like B5:G19.</source>
        <translation>“%1”不是单元格区域。请写成 B5:G19 这样的形式。</translation>
    </message>
    <message>
        <source>The sheet or range is empty. The sheets are: %1.</source>
        <translation>工作表或区域为空。现有工作表：%1。</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has: %2.</source>
        <translation>已读取工作表“%1”。工作簿中有：%2。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>language tag</comment>
        <extracomment>Not a word, but the tag of the language translated into: zh-Hant for zh_TW, zh-Hans for zh_CN</extracomment>
        <translation>zh-Hans</translation>
    </message>
    <message>
        <source>There is no smoothing, so a count of 0 gives a likelihood of 0.</source>
        <translation>不做平滑，因此频数为 0 时，似然就是 0。</translation>
    </message>
    <message>
        <source>Where a count is 0, the likelihood is taken to be ε = %1.</source>
        <translation>频数为 0 时，似然取 ε = %1。</translation>
    </message>
    <message>
        <source>With Laplace smoothing a likelihood is (k + 1)/(n + V), where k of the class’s n rows have the value and the attribute has V values.</source>
        <translation>采用拉普拉斯平滑，似然为 (k + 1)/(n + V)，其中该类别的 n 行中有 k 行取此值，该属性有 V 种取值。</translation>
    </message>
    <message>
        <source>With Laplace smoothing a likelihood is (k + %1)/(n + %1 × V), where k of the class’s n rows have the value and the attribute has V values.</source>
        <translation>采用拉普拉斯平滑，似然为 (k + %1)/(n + %1 × V)，其中该类别的 n 行中有 k 行取此值，该属性有 V 种取值。</translation>
    </message>
    <message>
        <source>With the m-estimate a likelihood is (k + m/V)/(n + m), where m = %1, k of the class’s n rows have the value and the attribute has V values.</source>
        <translation>采用 m 估计，似然为 (k + m/V)/(n + m)，其中 m = %1，该类别的 n 行中有 k 行取此值，该属性有 V 种取值。</translation>
    </message>
    <message>
        <source>A row where an attribute is unknown is left out of that attribute’s counts.</source>
        <translation>某属性未知的行，不计入该属性的频数。</translation>
    </message>
    <message>
        <source>The priors are given instead of counted.</source>
        <translation>先验概率是给定的，不是统计得到的。</translation>
    </message>
    <message>
        <source>The priors are smoothed in the same way, with V the number of classes.</source>
        <translation>先验概率也按同样方式平滑，此时 V 为类别数。</translation>
    </message>
    <message>
        <source>Only the first %1 of the %2 classes are shown.</source>
        <translation>只显示 %2 个类别中的前 %1 个。</translation>
    </message>
    <message>
        <source>The training table</source>
        <translation>训练数据表</translation>
    </message>
    <message>
        <source>Only the first %1 of the %2 rows are shown. All of them are counted.</source>
        <translation>只显示 %2 行中的前 %1 行，但全部参与统计。</translation>
    </message>
    <message>
        <source>Only the first %1 of the %2 attributes are shown.</source>
        <translation>只显示 %2 个属性中的前 %1 个。</translation>
    </message>
    <message>
        <source>Rows and columns that take no part are not shown.</source>
        <translation>不参与计算的行和列不显示。</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验概率</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>A likelihood is the probability of a value within one class.</source>
        <translation>似然是某个取值在一个类别中出现的概率。</translation>
    </message>
    <message>
        <source>The values of the new case are marked.</source>
        <translation>新样本的取值已标出。</translation>
    </message>
    <message>
        <source>Priors and likelihoods</source>
        <translation>先验概率与似然</translation>
    </message>
    <message>
        <source>Only the first %1 of the %2 values are shown.</source>
        <translation>只显示 %2 个取值中的前 %1 个。</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>朴素贝叶斯</translation>
    </message>
    <message>
        <source>The classes compared</source>
        <translation>各类别的比较</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>The dots stand for terms that are too many to print. All of them are used.</source>
        <translation>省略号表示多得印不下的项，这些项全部参与计算。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score so far</source>
        <translation>当前得分</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <extracomment>%1 is the title of a chart</extracomment>
        <translation>%1（对数刻度）</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>后验概率</translation>
    </message>
    <message>
        <source>Posterior so far</source>
        <translation>当前后验概率</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>category</source>
        <translation>分类型</translation>
    </message>
    <message>
        <source>There is no class “%1” to give a prior to. The classes are: %2.</source>
        <translation>没有类别“%1”，无法设定其先验概率。现有类别：%2。</translation>
    </message>
    <message>
        <source>The prior of “%1” must be a number from 0 to 1, such as 0.25, 1/4 or 25%, not “%2”.</source>
        <translation>“%1”的先验概率必须是 0 到 1 的数，例如 0.25、1/4 或 25%，不能是“%2”。</translation>
    </message>
    <message>
        <source>Change the case</source>
        <translation>更改新样本</translation>
    </message>
    <message>
        <source>Take row as the case</source>
        <translation>以该行为新样本</translation>
    </message>
    <message>
        <source>Clear the case</source>
        <translation>清除新样本</translation>
    </message>
    <message>
        <source>Change the rule for zeros</source>
        <translation>更改零频数的处理方式</translation>
    </message>
    <message>
        <source>Change the smoothing of priors</source>
        <translation>更改先验概率的平滑</translation>
    </message>
    <message>
        <source>Set the priors</source>
        <translation>设定先验概率</translation>
    </message>
    <message>
        <source>Edit title and note</source>
        <translation>编辑标题和备注</translation>
    </message>
    <message>
        <source>Edit cell</source>
        <translation>编辑单元格</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>清除单元格</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Insert column</source>
        <translation>插入列</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln column(s)</source>
        <translation>
            <numerusform>删除 %Ln 列</numerusform>
        </translation>
    </message>
    <message>
        <source>Move column</source>
        <translation>移动列</translation>
    </message>
    <message>
        <source>Rename column</source>
        <translation>重命名列</translation>
    </message>
    <message>
        <source>Switch on column</source>
        <translation>启用列</translation>
    </message>
    <message>
        <source>Switch off column</source>
        <translation>停用列</translation>
    </message>
    <message>
        <source>Choose the class column</source>
        <translation>选择类别列</translation>
    </message>
    <message>
        <source>Change the kind of column</source>
        <translation>更改列的类型</translation>
    </message>
    <message>
        <source>Rename value</source>
        <translation>重命名取值</translation>
    </message>
    <message>
        <source>Declare value</source>
        <translation>声明取值</translation>
    </message>
    <message>
        <source>Remove declared value</source>
        <translation>删除已声明的取值</translation>
    </message>
    <message>
        <source>“%1” is the class, which is what we predict, so the case cannot give it.</source>
        <translation>“%1”是类别列，正是要预测的对象，所以新样本不能给出它。</translation>
    </message>
    <message>
        <source>The case gives “%1” two different values.</source>
        <translation>新样本给“%1”指定了两个不同的取值。</translation>
    </message>
    <message>
        <source>The column “%1” is ignored, so its value in the case takes no part.</source>
        <translation>“%1”列已被忽略，因此新样本中该列的取值不参与计算。</translation>
    </message>
    <message numerus="yes">
        <source>Insert %Ln row(s)</source>
        <translation>
            <numerusform>插入 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln row(s)</source>
        <translation>
            <numerusform>删除 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln row(s)</source>
        <translation>
            <numerusform>移动 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switch on %Ln row(s)</source>
        <translation>
            <numerusform>启用 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switch off %Ln row(s)</source>
        <translation>
            <numerusform>停用 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Group rows by class</source>
        <translation>按类别将行分组</translation>
    </message>
    <message>
        <source>Forget the case for now. What share of all the rows are %1?</source>
        <translation>先不考虑新样本。在所有行中，%1占多大比例？</translation>
    </message>
    <message>
        <source>Look at the %2 rows only. What share of them have %1?</source>
        <translation>只看%2的行。其中有 %1 的占多大比例？</translation>
    </message>
    <message>
        <source>Multiply everything in the line for %1, the prior included.</source>
        <translation>把%1那一行的各项相乘，先验概率也要乘上。</translation>
    </message>
    <message>
        <source>The posteriors add up to 1. What share of all the scores together is that of %1?</source>
        <translation>后验概率之和为 1。%1的得分占全部得分之和的多少？</translation>
    </message>
    <message>
        <source>The class with the highest score wins.</source>
        <translation>得分最高的类别胜出。</translation>
    </message>
    <message>
        <source>The answer is k/n, or ε if k is 0.</source>
        <translation>答案是 k/n；若 k 为 0，则是 ε。</translation>
    </message>
    <message>
        <source>The answer is k/n.</source>
        <translation>答案是 k/n。</translation>
    </message>
    <message>
        <source>No row lights up, since this class never has the value known. Every value then counts as equally likely.</source>
        <translation>没有行被高亮，因为这个类别在该属性上全都未知。此时视各取值为等可能。</translation>
    </message>
    <message>
        <source>In the table, n cells are shaded and k of them are boxed.</source>
        <translation>表格中有 n 个单元格加了底色，其中 k 个加了框。</translation>
    </message>
    <message>
        <source>Work out %1.</source>
        <translation>请计算 %1。</translation>
    </message>
    <message>
        <source>The highest score is %1. Whose is it?</source>
        <translation>最高得分是 %1。它属于哪个类别？</translation>
    </message>
    <message>
        <source>Divide %1 by the sum %2.</source>
        <translation>用 %1 除以总和 %2。</translation>
    </message>
    <message>
        <source>The answer: %1.</source>
        <translation>答案：%1。</translation>
    </message>
    <message>
        <source>Or else: %1</source>
        <extracomment>%1 is a second explanation of the same wrong answer</extracomment>
        <translation>也可能是：%1</translation>
    </message>
    <message>
        <source>A probability cannot be more than 1. For a percentage, type the % sign.</source>
        <translation>概率不能大于 1。如果是百分数，请加上 % 号。</translation>
    </message>
    <message>
        <source>Close, but not rounded correctly. Keep more digits as you work, and round at the end.</source>
        <translation>很接近，但舍入不正确。计算时多保留几位，最后再四舍五入。</translation>
    </message>
    <message>
        <source>Not right, and none of the usual slips gives that number. Try again, or take a hint.</source>
        <translation>不对，而且常见的错误都得不出这个数。请再试一次，或看看提示。</translation>
    </message>
    <message>
        <source>This lesson does not use ε. Look at the rule for zero counts.</source>
        <translation>本课件不使用 ε。请看零频数的处理方式。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Right, from your rounded numbers.</source>
        <translation>正确（按你舍入后的数计算）。</translation>
    </message>
    <message>
        <source>It is a tie</source>
        <translation>得分并列</translation>
    </message>
    <message>
        <source>No prediction</source>
        <translation>无法预测</translation>
    </message>
    <message>
        <source>Choose an answer from the list.</source>
        <translation>请从列表中选择一个答案。</translation>
    </message>
    <message>
        <source>A tie needs two classes to share the highest score, and that score to be above 0.</source>
        <translation>要有两个类别同为最高分，且得分大于 0，才算并列。</translation>
    </message>
    <message>
        <source>There is no prediction only when every score is 0.</source>
        <translation>只有所有得分都是 0 时，才无法预测。</translation>
    </message>
    <message>
        <source>%1 is not alone at the top. Compare the scores again.</source>
        <translation>得分最高的不止%1。请再比较一下得分。</translation>
    </message>
    <message>
        <source>%1 scores 0, so it is ruled out.</source>
        <translation>%1的得分是 0，因此被排除。</translation>
    </message>
    <message>
        <source>Another class scores higher than %1. Compare the scores again.</source>
        <translation>有别的类别得分高于%1。请再比较一下得分。</translation>
    </message>
    <message>
        <source>That is counted from the %1 rows. This blank is for %2.</source>
        <translation>那是用%1的行统计出来的。这个空问的是%2。</translation>
    </message>
    <message>
        <source>That is the result for %1. This blank is for %2.</source>
        <translation>那是%1的结果。这个空问的是%2。</translation>
    </message>
    <message>
        <source>That is the plain share of the rows. In this lesson the priors are smoothed too.</source>
        <translation>那只是行数所占的比例。本课件的先验概率也要平滑。</translation>
    </message>
    <message>
        <source>You smoothed the prior. In this lesson only the likelihoods are smoothed.</source>
        <translation>你对先验概率做了平滑。本课件只对似然做平滑。</translation>
    </message>
    <message>
        <source>You counted the rows whose %1 is unknown. They are left out.</source>
        <translation>你把“%1”未知的行也算进去了。这些行不参与统计。</translation>
    </message>
    <message>
        <source>That would make every class equally common, and here they are not.</source>
        <translation>那意味着各类别同样常见，但这里并非如此。</translation>
    </message>
    <message>
        <source>The count is right, but in this lesson a zero is not left as a zero. Look at the rule for zero counts.</source>
        <translation>频数没错，但本课件不会把零保留为零。请看零频数的处理方式。</translation>
    </message>
    <message>
        <source>The counts are right, but you forgot the smoothing. Look at the rule for zero counts.</source>
        <translation>频数没错，但你忘了平滑。请看零频数的处理方式。</translation>
    </message>
    <message>
        <source>You turned the conditional round: that is P(%2 | %1). Divide by the %2 rows, not by the rows with %1.</source>
        <translation>你把条件弄反了：那是 P(%2 | %1)。分母应是%2的行数，而不是有 %1 的行数。</translation>
    </message>
    <message>
        <source>You divided by all the rows. Given %2, only the %2 rows count.</source>
        <translation>你除以了总行数。在%2的条件下，只统计%2的行。</translation>
    </message>
    <message>
        <source>You counted the %2 rows where %3 is unknown. They are left out of this count.</source>
        <translation>你把%2中“%3”未知的行也算进去了。这里不统计这些行。</translation>
    </message>
    <message>
        <source>You smoothed with the wrong V. It is the number of different values that %1 has in the whole table.</source>
        <translation>平滑用的 V 不对。V 是“%1”在整个表格中不同取值的个数。</translation>
    </message>
    <message>
        <source>You left out the prior. The score starts with P(%1).</source>
        <translation>你漏掉了先验概率。得分要从 P(%1) 乘起。</translation>
    </message>
    <message>
        <source>The ε has gone missing. Keep it in the product, and type it as e.</source>
        <translation>ε 丢了。请把它留在乘积中，输入时用 e 表示。</translation>
    </message>
    <message>
        <source>You added the factors. They must all hold at once, so multiply them.</source>
        <translation>你把因子相加了。这些条件必须同时成立，所以要相乘。</translation>
    </message>
    <message>
        <source>A factor is missing, perhaps the one for %1.</source>
        <translation>少了一个因子，可能是 %1 的那个。</translation>
    </message>
    <message>
        <source>That is the posterior, which comes later. The score is the plain product.</source>
        <translation>那是后验概率，后面才会算到。得分就是乘积本身。</translation>
    </message>
    <message>
        <source>That is the score, not normalised yet. Divide it by the sum of all the scores.</source>
        <translation>那是得分，还没有归一化。请除以全部得分之和。</translation>
    </message>
    <message>
        <source>You left out the priors. Normalise the whole scores, priors included.</source>
        <translation>你漏掉了先验概率。要归一化的是包含先验概率的完整得分。</translation>
    </message>
    <message>
        <source>The table has no rows to count. Go back to the lesson and add some.</source>
        <translation>表格中没有可统计的行。请返回课件添加几行。</translation>
    </message>
    <message>
        <source>This case has too many numbers to work out by hand. Go back to the lesson and switch some columns off.</source>
        <translation>这个样本要算的数太多，不适合手算。请返回课件停用一些列。</translation>
    </message>
    <message>
        <source>All %1 right at the first try.</source>
        <translation>全部 %1 题都一次答对。</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2. With another try or a hint: %3. Shown to you: %4.</source>
        <translation>一次答对：%2 题中的 %1 题。重试或看提示后答对：%3 题。直接看答案：%4 题。</translation>
    </message>
    <message>
        <source>The slip to watch for: %1</source>
        <translation>需要留意的错误：%1</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>A value needs a name; an empty cell or “?” means unknown.</source>
        <translation>取值必须有名称；空单元格或“?”表示未知。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation>没有“%1”这一列。现有的列：%2。</translation>
    </message>
    <message>
        <source>Attribute %1</source>
        <translation>属性 %1</translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation>列必须有名称。</translation>
    </message>
    <message>
        <source>There is already a column called “%1”.</source>
        <translation>已经有名为“%1”的列。</translation>
    </message>
    <message>
        <source>A table needs at least one column, for the class.</source>
        <translation>表格至少需要一列，用于存放类别。</translation>
    </message>
    <message>
        <source>A table can have at most %L1 rows.</source>
        <translation>表格最多只能有 %L1 行。</translation>
    </message>
    <message>
        <source>A table can have at most %L1 columns.</source>
        <translation>表格最多只能有 %L1 列。</translation>
    </message>
    <message>
        <source>A table can have at most %L1 cells.</source>
        <translation>表格最多只能有 %L1 个单元格。</translation>
    </message>
    <message>
        <source>“%1” has %2 different values, and there can be at most %3 classes. Choose another column as the class.</source>
        <translation>“%1”有 %2 种不同的取值，而类别最多只能有 %3 个。请另选一列作为类别列。</translation>
    </message>
    <message numerus="yes">
        <source>… and likewise for %Ln more class(es)</source>
        <translation>
            <numerusform>……其余 %Ln 个类别以此类推</numerusform>
        </translation>
    </message>
    <message>
        <source>prior</source>
        <translation>先验概率</translation>
    </message>
    <message>
        <source>The prior P(C) is how probable a class is before we look at the case: its share of the training rows.</source>
        <translation>先验概率 P(C) 是观察新样本之前某个类别的概率，即它在训练数据中所占的比例。</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>The likelihood P(value | C) is how common a value is within one class: the share of that class’s rows that have it.</source>
        <translation>似然 P(取值 | C) 表示某个取值在一个类别中有多常见，即该类别的行中取此值的比例。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>The evidence x is what we know about the new case. Its probability P(x) is the same for every class.</source>
        <translation>证据 x 是我们对新样本已知的信息。它的概率 P(x) 对每个类别都相同。</translation>
    </message>
    <message>
        <source>The score of a class is its prior times the likelihoods of the case’s values. The highest score wins.</source>
        <translation>类别的得分是它的先验概率乘以新样本各取值的似然。得分最高者胜出。</translation>
    </message>
    <message>
        <source>The posterior P(C | x) is how probable a class is once the case is known: its score over the sum of all the scores.</source>
        <translation>后验概率 P(C | x) 是已知新样本之后某个类别的概率，即它的得分除以全部得分之和。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Smoothing gives a value that a class never had a small chance, so that one zero cannot wipe out the other evidence.</source>
        <translation>平滑给某类别中从未出现的取值一个很小的概率，以免一个零就抹掉其他证据。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing that the table can use is known about the new case x. Which %1 is the most probable, given the %Ln training row(s) alone?</source>
        <translation>
            <numerusform>关于新样本 x，没有任何表格用得上的信息。仅凭这 %Ln 行训练数据，哪种“%1”最有可能？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Which %1 is the most probable for the new case x? We look for the class C with the highest P(C | x), using the %Ln training row(s).</source>
        <translation>
            <numerusform>新样本 x 最可能属于哪种“%1”？我们用 %Ln 行训练数据，找出使 P(C | x) 最大的类别 C。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each known attribute would bring one factor. With none known, only the prior is left.</source>
        <translation>每个已知属性会带来一个因子。现在全都未知，所以只剩下先验概率。</translation>
    </message>
    <message>
        <source>Naive Bayes gives each known attribute its own factor. Only %1 is used here, so nothing has to be assumed.</source>
        <translation>朴素贝叶斯让每个已知属性各有一个因子。这里只用到“%1”，所以无须任何假设。</translation>
    </message>
    <message>
        <source>Few rows, if any, match all of x. So we assume that once %1 is known, %2 says nothing about %3, and likewise for every pair. Then P(x | C) is a product, with one factor for each attribute.</source>
        <translation>与 x 完全一致的行很少，甚至没有。所以我们假设：给定“%1”后，“%2”不提供关于“%3”的任何信息，任意两个属性都是如此。于是 P(x | C) 成为乘积，每个属性对应一个因子。</translation>
    </message>
    <message numerus="yes">
        <source>Laplace smoothing adds %1 to the count of each of the %Ln value(s) of %2.</source>
        <translation>
            <numerusform>拉普拉斯平滑给“%2”的 %Ln 种取值的频数各加 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The m-estimate shares an extra weight of m = %1 evenly among the %Ln value(s) of %2.</source>
        <translation>
            <numerusform>m 估计把额外的权重 m = %1 平均分给“%2”的 %Ln 种取值。</numerusform>
        </translation>
    </message>
    <message>
        <source>The priors say how common each %1 is before we look at the case. Here they are set by hand instead of counted from the table.</source>
        <translation>先验概率表示观察新样本之前，每种“%1”有多常见。这里是手动设定的，不是由表格统计的。</translation>
    </message>
    <message numerus="yes">
        <source>Before we look at the case, each class has its share of the %Ln row(s).</source>
        <translation>
            <numerusform>观察新样本之前，先看各类别在 %Ln 行数据中所占的比例。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1有 %2 行。</translation>
    </message>
    <message>
        <source>None has more than %1, with %2.</source>
        <translation>没有类别比%1更多，它有 %2 行。</translation>
    </message>
    <message>
        <source>No %1 row has a known %2, so its values count as equally likely there.</source>
        <translation>%1的行中，“%2”全都未知，因此在该类别中视各取值为等可能。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in none of the %Ln %2 row(s).</source>
        <translation>
            <numerusform>%2的 %Ln 行中，没有一行满足“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %3 of the %Ln %2 row(s).</source>
        <translation>
            <numerusform>%2的 %Ln 行中，有 %3 行满足“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>No other class has it in a larger share of its rows.</source>
        <translation>在其他类别中，该取值的比例都不比这更高。</translation>
    </message>
    <message>
        <source>Rows where %1 is unknown are left out of this count.</source>
        <translation>“%1”未知的行在这里不参与统计。</translation>
    </message>
    <message>
        <source>A zero would wipe out all the other evidence, so a tiny ε takes its place.</source>
        <translation>一个零就会抹掉其他所有证据，所以用极小的 ε 代替它。</translation>
    </message>
    <message>
        <source>A zero makes its class impossible, whatever the other evidence says.</source>
        <translation>只要出现零，无论其他证据如何，该类别都成为不可能。</translation>
    </message>
    <message>
        <source>Here ε stands for %1.</source>
        <translation>这里 ε 表示 %1。</translation>
    </message>
    <message>
        <source>With no factors to multiply by, each class’s score is its prior.</source>
        <translation>没有因子可乘，所以各类别的得分就是它的先验概率。</translation>
    </message>
    <message>
        <source>Multiplying along each line gives that class’s score.</source>
        <translation>把每一行的各项相乘，就得到该类别的得分。</translation>
    </message>
    <message>
        <source>Every line has a zero in it, so every score is 0.</source>
        <translation>每一行都有零，所以得分全是 0。</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>%1的得分是 %2。</translation>
    </message>
    <message>
        <source>The scores add up to 0, and nothing can be divided by 0, so there are no posteriors.</source>
        <translation>得分之和为 0，而 0 不能作除数，所以没有后验概率。</translation>
    </message>
    <message>
        <source>The scores add up to P(x), which we dropped. Dividing by that sum turns them into the probability of each %1, and these add up to 1.</source>
        <translation>得分之和就是前面略去的 P(x)。除以这个和，得分就变成每种“%1”的概率，它们之和为 1。</translation>
    </message>
    <message>
        <source>Each class has been ruled out by one of the marked zeros, so there is no prediction. Smoothing gives a value that was never seen a small chance instead.</source>
        <translation>每个类别都被某个标出的零排除了，所以无法预测。平滑则会给从未出现的取值一个很小的概率。</translation>
    </message>
    <message>
        <source>%1 is the only class in the table, so it is the answer for any case. Add rows with another %2 to have a real choice.</source>
        <translation>%1是表格中唯一的类别，所以任何样本的答案都是它。请添加“%2”不同的行，才有可比较的类别。</translation>
    </message>
    <message>
        <source>%1 has the highest score, so the prediction is %2 = %1, with probability %3 against %4 for %5.</source>
        <translation>%1的得分最高，所以预测“%2 = %1”，概率为 %3；%5的概率则为 %4。</translation>
    </message>
    <message>
        <source>%1 and %2 have exactly the same score, each with probability %3. It is a tie: this evidence cannot choose between them.</source>
        <translation>%1和%2的得分完全相同，概率均为 %3。两者并列：凭这些证据无法作出选择。</translation>
    </message>
    <message>
        <source>%4 classes, among them %1 and %2, share the highest score, each with probability %3. It is a tie: this evidence cannot choose between them.</source>
        <translation>包括%1和%2在内，有 %4 个类别同为最高分，概率均为 %3。它们并列：凭这些证据无法作出选择。</translation>
    </message>
    <message>
        <source>Bayes’ rule turns the question round, into things that the table can tell us: how common each %1 is, P(C), and how likely such a case is within it, P(x | C).</source>
        <translation>贝叶斯公式把问题反过来，变成表格能回答的量：每种“%1”有多常见，即 P(C)；以及该类别中出现这种样本的可能性，即 P(x | C)。</translation>
    </message>
    <message>
        <source>P(x) is the same for every %1, so it cannot change which comes out highest. We drop it and compare what is left, the score. The sign ∝ means “is proportional to”.</source>
        <translation>P(x) 对每种“%1”都相同，不影响哪个最大。我们略去它，只比较剩下的部分，即得分。符号 ∝ 表示“正比于”。</translation>
    </message>
    <message>
        <source>Type a first row into the training table, or paste a table from a spreadsheet. Double-click a heading to rename it. The working appears as soon as a row has a value under “%1”.</source>
        <translation>请在训练数据表中输入第一行，或从电子表格粘贴表格。双击列标题可以重命名。只要有一行的“%1”列有值，就会显示计算过程。</translation>
    </message>
    <message>
        <source>A row counts when it is switched on and has a value under “%1”. The working appears as soon as one does.</source>
        <translation>一行数据必须已启用，且“%1”列有值，才参与统计。只要有一行符合，就会显示计算过程。</translation>
    </message>
    <message>
        <source>no prediction</source>
        <translation>无法预测</translation>
    </message>
    <message>
        <source>tie:</source>
        <translation>并列：</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Bayes’ rule</source>
        <translation>贝叶斯公式</translation>
    </message>
    <message>
        <source>Drop P(x)</source>
        <translation>略去 P(x)</translation>
    </message>
    <message>
        <source>The naive assumption</source>
        <translation>条件独立假设</translation>
    </message>
    <message>
        <source>Start from the priors</source>
        <translation>从先验概率开始</translation>
    </message>
    <message>
        <source>Bring in %1 = %2</source>
        <translation>引入“%1 = %2”</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>作出判断</translation>
    </message>
    <message>
        <source>What is the prior of %1?</source>
        <translation>%1的先验概率是多少？</translation>
    </message>
    <message>
        <source>How likely is %1, given %2?</source>
        <translation>在%2的条件下，%1 的概率是多少？</translation>
    </message>
    <message>
        <source>What is the score of %1?</source>
        <translation>%1的得分是多少？</translation>
    </message>
    <message>
        <source>What is the posterior of %1?</source>
        <translation>%1的后验概率是多少？</translation>
    </message>
    <message>
        <source>Which %1 do we predict?</source>
        <translation>我们预测是哪种“%1”？</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other value(s)</source>
        <translation>
            <numerusform>其他 %Ln 种取值</numerusform>
        </translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部行</translation>
    </message>
    <message>
        <source>For %1, V = %2, as not all its values are in the table.</source>
        <translation>“%1”的 V = %2，因为它的取值并未全部出现在表格中。</translation>
    </message>
    <message>
        <source>In a class where %1 is never known, its likelihood is 1/%2.</source>
        <translation>若某类别的“%1”全都未知，其似然为 1/%2。</translation>
    </message>
    <message>
        <source>Use naive Bayes to predict %1 for the new case x in the last row of the table.</source>
        <translation>试用朴素贝叶斯方法，预测表格最后一行新样本 x 的“%1”。</translation>
    </message>
    <message>
        <source>The table counts the training rows of each class. Use naive Bayes to predict %1 for the new case x, which has the marked values.</source>
        <translation>表中是各类别训练数据的行数。新样本 x 的取值已标出，试用朴素贝叶斯方法预测它的“%1”。</translation>
    </message>
    <message>
        <source>Worksheet %1</source>
        <translation>练习卷 %1</translation>
    </message>
    <message>
        <source>%1 · %2 · seed %3</source>
        <extracomment>The foot of a page: the lesson&apos;s title, then &quot;Worksheet 3&quot; or &quot;Answer key&quot;, then the seed</extracomment>
        <translation>%1 · %2 · 种子 %3</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>of exercises</comment>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of the student</comment>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>答案速查</translation>
    </message>
    <message>
        <source>Worked answers</source>
        <translation>详细解答</translation>
    </message>
    <message>
        <source>To be done by hand, the exercises use only %1 of the %2 attributes. Switch columns off to choose others.</source>
        <translation>为便于手算，习题只使用 %2 个属性中的 %1 个。停用某些列即可改选其他属性。</translation>
    </message>
    <message>
        <source>There are no rows to count. A row needs a value under “%1”.</source>
        <translation>没有可统计的行。一行数据的“%1”列必须有值。</translation>
    </message>
    <message>
        <source>“%1” has %2 classes, and an exercise to do by hand can have at most %3. Choose another class column, or switch some rows off.</source>
        <translation>“%1”有 %2 个类别，而手算的习题最多只能有 %3 个。请另选类别列，或停用一些行。</translation>
    </message>
    <message>
        <source>Every case tried ends in a tie or with all scores 0, so none makes an exercise. Add rows, or change the smoothing.</source>
        <translation>试过的样本不是得分并列就是得分全为 0，都无法出题。请添加行，或更改平滑方式。</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln different case(s) with a clear winner could be found, not the %1 asked for. Ask for fewer sheets, or change the smoothing.</source>
        <translation>
            <numerusform>只找到 %Ln 个结果明确的不同样本，不足所要求的 %1 个。请减少份数，或更改平滑方式。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %Ln different case(s) with a clear winner, not the %1 asked for. Ask for fewer sheets, or add a value or an attribute to the table.</source>
        <translation>
            <numerusform>本课件只有 %Ln 个结果明确的不同样本，不足所要求的 %1 个。请减少份数，或在表格中增加取值或属性。</numerusform>
        </translation>
    </message>
    <message>
        <source>Use Laplace smoothing</source>
        <translation>使用拉普拉斯平滑</translation>
    </message>
    <message>
        <source>Nothing to work out yet</source>
        <translation>还没有可计算的内容</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3. %4</source>
        <extracomment>A step&apos;s number, the number of steps, its title and its sentence, for a screen reader</extracomment>
        <translation>第 %1 步，共 %2 步：%3。%4</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>黑板</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>%1, asking first</source>
        <extracomment>%1 is the step&apos;s position, such as &quot;Step 3 of 12&quot;</extracomment>
        <translation>%1，先提问</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Zero counts</source>
        <translation>零频数</translation>
    </message>
    <message>
        <source>New case x</source>
        <translation>新样本 x</translation>
    </message>
    <message>
        <source>(unknown)</source>
        <translation>（未知）</translation>
    </message>
    <message>
        <source>&amp;Keep the Zeros</source>
        <translation>保留零(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Replace a Zero by ε</source>
        <translation>用 ε 代替零(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Laplace Smoothing</source>
        <translation>拉普拉斯平滑(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;m-Estimate</source>
        <translation>m 估计(&amp;M)</translation>
    </message>
    <message>
        <source>Smooth the Priors &amp;Too</source>
        <translation>先验概率也做平滑(&amp;T)</translation>
    </message>
    <message>
        <source>Set the &amp;Priors by Hand…</source>
        <translation>手动设定先验概率(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Count the Priors from the Table</source>
        <translation>由表格统计先验概率(&amp;C)</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Laplace +%1</source>
        <translation>拉普拉斯 +%1</translation>
    </message>
    <message>
        <source>&amp;Set ε…</source>
        <translation>设置 ε(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Set the Strength…</source>
        <translation>设置强度(&amp;S)…</translation>
    </message>
    <message>
        <source>ε stands in for a probability of zero. Keep it below one over the number of rows.</source>
        <translation>ε 用来代替为零的概率。请使它小于行数的倒数。</translation>
    </message>
    <message>
        <source>Added count</source>
        <translation>增加的频数</translation>
    </message>
    <message>
        <source>This much is added to the count of every value, in every class.</source>
        <translation>每个类别中，每个取值的频数都加上这个数。</translation>
    </message>
    <message>
        <source>Each class gets m imaginary rows, shared evenly among the values.</source>
        <translation>每个类别增加 m 个虚拟样本，平均分给各个取值。</translation>
    </message>
    <message>
        <source>Zero Counts</source>
        <translation>零频数</translation>
    </message>
    <message>
        <source>Priors</source>
        <translation>先验概率</translation>
    </message>
    <message>
        <source>Type each class’s prior as 0.25, 1/4 or 25%. They must add up to 1.</source>
        <translation>请输入各类别的先验概率，例如 0.25、1/4 或 25%。总和必须为 1。</translation>
    </message>
    <message>
        <source>More classes</source>
        <translation>更多类别</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message numerus="yes">
        <source>Point here for %Ln more notice(s).</source>
        <translation>
            <numerusform>将鼠标指向此处，可查看另外 %Ln 条注意事项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;vert</source>
        <translation>还原(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Open a Lesson or a Table</source>
        <translation>打开课件或表格</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。是否替换？</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Import Preview</source>
        <translation>导入预览</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Import Preview…</source>
        <translation>导入预览(&amp;I)…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Import Preview…</source>
        <translation>导入预览…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading the pasted table…</source>
        <translation>正在读取粘贴的表格…</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>Paste as new table</source>
        <translation>粘贴为新表格</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln row(s), with “%1” as the class.</source>
        <translation>
            <numerusform>已读取 %Ln 行，以“%1”为类别列。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>分隔符(&amp;S)</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>工作表(&amp;H)</translation>
    </message>
    <message>
        <source>all, or such as B5:G19</source>
        <translation>全部，或如 B5:G19</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>区域(&amp;R)</translation>
    </message>
    <message>
        <source>The &amp;first row names the columns</source>
        <translation>第一行是列名(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Merge Yes, yes and YES</source>
        <translation>合并 Yes、yes 和 YES(&amp;M)</translation>
    </message>
    <message>
        <source>Separated by commas. An empty cell or “?” is always unknown.</source>
        <translation>用半角逗号分隔。空单元格或“?”始终视为未知。</translation>
    </message>
    <message>
        <source>&amp;Unknown</source>
        <translation>未知值(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>类别列(&amp;C)</translation>
    </message>
    <message>
        <source>Co&amp;lumn</source>
        <translation>列(&amp;L)</translation>
    </message>
    <message>
        <source>Its &amp;kind</source>
        <translation>类型(&amp;K)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Changes to “%1”, last made on %2, were never saved.</source>
        <translation>“%1”有未保存的更改，最后修改于 %2。</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>保存课件</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课件</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>The table was written to “%1”.</source>
        <translation>表格已写入“%1”。</translation>
    </message>
    <message>
        <source>%1 files</source>
        <extracomment>%1 is a format, such as PDF</extracomment>
        <translation>%1 文件</translation>
    </message>
    <message>
        <source>P&amp;ictures</source>
        <translation>图片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>working</source>
        <comment>ends a file’s name</comment>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>scores</source>
        <comment>ends a file’s name</comment>
        <translation>得分</translation>
    </message>
    <message>
        <source>posteriors</source>
        <comment>ends a file’s name</comment>
        <translation>后验概率</translation>
    </message>
    <message>
        <source>Export the Worksheets</source>
        <translation>导出练习卷</translation>
    </message>
    <message>
        <source>worksheets</source>
        <comment>ends a file’s name</comment>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>answers</source>
        <comment>ends a file’s name</comment>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Export the Answer Key</source>
        <translation>导出参考答案</translation>
    </message>
    <message>
        <source>Nothing was written, because the answer key needs a file of its own.</source>
        <translation>未写入任何内容，因为参考答案需要单独的文件。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Nothing was printed, because the last page is page %1.</source>
        <translation>未打印任何内容，因为最后一页是第 %1 页。</translation>
    </message>
    <message>
        <source>The pages could not be printed. Check the printer, or export a PDF instead.</source>
        <translation>无法打印。请检查打印机，或改为导出 PDF。</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Number of sheets</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美式 Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Likelihood tables</source>
        <translation>似然表</translation>
    </message>
    <message>
        <source>fractions</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>P(value | class)</source>
        <translation>P(取值 | 类别)</translation>
    </message>
    <message>
        <source>decimals</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>频数</translation>
    </message>
    <message>
        <source>rows with the value</source>
        <translation>取该值的行数</translation>
    </message>
    <message>
        <source>Click to put %1 = %2 in the case.</source>
        <translation>单击可将 %1 = %2 填入新样本。</translation>
    </message>
    <message>
        <source>Training table</source>
        <translation>训练数据表</translation>
    </message>
    <message>
        <source>Fill in the blanks</source>
        <translation>填空练习</translation>
    </message>
    <message>
        <source>&amp;Another Case</source>
        <translation>换一个样本(&amp;A)</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1/%2 题</translation>
    </message>
    <message>
        <source>L&amp;ight the Rows</source>
        <translation>高亮相关行(&amp;I)</translation>
    </message>
    <message>
        <source>Another H&amp;int</source>
        <translation>再给提示(&amp;I)</translation>
    </message>
    <message>
        <source>G&amp;ive the Answer</source>
        <translation>给出答案(&amp;I)</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste as &amp;New Table</source>
        <translation>粘贴为新表格(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;lear Cells</source>
        <translation>清除单元格(&amp;L)</translation>
    </message>
    <message>
        <source>The selection has gaps. Select one block of cells.</source>
        <translation>所选区域不连续。请选择一整块单元格。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy some cells first.</source>
        <translation>没有可粘贴的文本。请先复制单元格。</translation>
    </message>
    <message>
        <source>Use Column as the &amp;Class</source>
        <translation>将此列设为类别列(&amp;C)</translation>
    </message>
    <message>
        <source>Column Is Switched &amp;On</source>
        <translation>启用此列(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;name Column</source>
        <translation>重命名列(&amp;N)</translation>
    </message>
    <message>
        <source>Insert Column &amp;Before</source>
        <translation>在左侧插入列(&amp;B)</translation>
    </message>
    <message>
        <source>Insert Column &amp;After</source>
        <translation>在右侧插入列(&amp;A)</translation>
    </message>
    <message>
        <source>Move Column &amp;Left</source>
        <translation>左移列(&amp;L)</translation>
    </message>
    <message>
        <source>Move Column Ri&amp;ght</source>
        <translation>右移列(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Remove Columns</source>
        <translation>删除列(&amp;R)</translation>
    </message>
    <message>
        <source>Name of the column</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>&amp;Take Row as the Case</source>
        <translation>以此行为新样本(&amp;T)</translation>
    </message>
    <message>
        <source>Row Is Switched &amp;On</source>
        <translation>启用此行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Insert Row Above</source>
        <translation>在上方插入行(&amp;I)</translation>
    </message>
    <message>
        <source>Move Rows &amp;Up</source>
        <translation>上移行(&amp;U)</translation>
    </message>
    <message>
        <source>Move Rows &amp;Down</source>
        <translation>下移行(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove Rows</source>
        <translation>删除行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Group Rows by Class</source>
        <translation>按类别将行分组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s) counted</source>
        <translation>
            <numerusform>%Ln 行中统计 %L1 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick a row to see what it contributed.</source>
        <translation>取消勾选某一行，看看它有什么影响。</translation>
    </message>
    <message>
        <source>type or paste to add a row</source>
        <translation>输入或粘贴以添加一行</translation>
    </message>
    <message>
        <source>C&amp;hoose Value…</source>
        <translation>选择取值(&amp;H)…</translation>
    </message>
    <message>
        <source>Rename Value &amp;Everywhere…</source>
        <translation>重命名所有相同取值(&amp;E)…</translation>
    </message>
    <message>
        <source>Declare a &amp;Value…</source>
        <translation>声明取值(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Withdraw a Declared Value…</source>
        <translation>撤回已声明的取值(&amp;W)…</translation>
    </message>
    <message>
        <source>Rename Value</source>
        <translation>重命名取值</translation>
    </message>
    <message>
        <source>“%1” changes in every row of %2, and in the case. The name of another value merges the two.</source>
        <translation>“%2”每一行以及新样本中的“%1”都会更改。若改成另一个取值的名称，两者将合并。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Declare a Value</source>
        <translation>声明取值</translation>
    </message>
    <message>
        <source>A declared value belongs to %1 even when no row has it, and smoothing counts it.</source>
        <translation>已声明的取值即使没有任何行用到，也属于“%1”，平滑时也会计入。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation>下一个面板</translation>
    </message>
    <message>
        <source>Previous Panel</source>
        <translation>上一个面板</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课件(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Clear the Case</source>
        <translation>清除新样本(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Title and Note…</source>
        <translation>标题和备注(&amp;T)…</translation>
    </message>
    <message>
        <source>Title and Note</source>
        <translation>标题和备注</translation>
    </message>
    <message>
        <source>The note is shown above the lesson whenever it is opened.</source>
        <translation>每次打开课件时，备注都会显示在上方。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>In the lesson</source>
        <translation>在课件中</translation>
    </message>
    <message>
        <source>Arrows, Page Up, Page Down</source>
        <translation>方向键、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Back and next</source>
        <translation>上一步和下一步</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home、End</translation>
    </message>
    <message>
        <source>Start over; show all</source>
        <translation>从头开始；全部显示</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation>Shift + 方向键</translation>
    </message>
    <message>
        <source>On the board: light a factor’s rows</source>
        <translation>在黑板上：高亮某个因子对应的行</translation>
    </message>
    <message>
        <source>Ctrl + arrows</source>
        <translation>Ctrl + 方向键</translation>
    </message>
    <message>
        <source>On the board: scroll</source>
        <translation>在黑板上：滚动</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back to the board</source>
        <translation>返回黑板</translation>
    </message>
    <message>
        <source>Any letter, F2</source>
        <translation>任意字母、F2</translation>
    </message>
    <message>
        <source>In the table: type over a cell; edit it</source>
        <translation>在表格中：覆盖单元格；编辑单元格</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>While typing: refuse the completion</source>
        <translation>输入时：取消自动补全</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>In the likelihoods: put the value in the case</source>
        <translation>在似然表中：将该取值填入新样本</translation>
    </message>
    <message>
        <source>Practising</source>
        <translation>练习时</translation>
    </message>
    <message>
        <source>Check the answer</source>
        <translation>检查答案</translation>
    </message>
    <message>
        <source>Go to another blank</source>
        <translation>转到另一个空</translation>
    </message>
    <message>
        <source>Take a hint</source>
        <translation>查看提示</translation>
    </message>
    <message>
        <source>Stands for ε, as in 1/4 e</source>
        <translation>表示 ε，例如 1/4 e</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>&amp;About bayesboard</source>
        <translation>关于 bayesboard(&amp;A)</translation>
    </message>
    <message>
        <source>About bayesboard</source>
        <translation>关于 bayesboard</translation>
    </message>
    <message>
        <source>Naive Bayes, with the working shown.</source>
        <translation>朴素贝叶斯，一步一步算给你看。</translation>
    </message>
    <message>
        <source>This program uses Qt Charts, and so comes under the GNU General Public License, version 3.</source>
        <translation>本程序使用 Qt Charts，因此遵循 GNU 通用公共许可证第 3 版。</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>演示时</translation>
    </message>
    <message>
        <source>Page Down, Space, →</source>
        <translation>Page Down、空格键、→</translation>
    </message>
    <message>
        <source>Page Up, Backspace, ←</source>
        <translation>Page Up、Backspace、←</translation>
    </message>
    <message>
        <source>Ask the room first: each number waits for a click</source>
        <translation>先向全班提问：每个数都等单击后才显示</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>A click on a cell</source>
        <translation>单击单元格</translation>
    </message>
    <message>
        <source>Ctrl and + or −</source>
        <translation>Ctrl 加 + 或 −</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Edit the title and the note</source>
        <translation>编辑标题和备注</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Back to the Lesson</source>
        <translation>返回课件(&amp;B)</translation>
    </message>
    <message>
        <source>P&amp;ractise</source>
        <translation>练习(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Ask the Room First When Presenting</source>
        <translation>演示时先向全班提问(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>A&amp;nimation</source>
        <translation>动画(&amp;N)</translation>
    </message>
    <message>
        <source>Reset the &amp;Dividers</source>
        <translation>重置分隔条(&amp;D)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Usual Size</source>
        <translation>默认大小(&amp;U)</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 只接受 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>“%1” is not a number column, so it cannot be cut. Add --number for it.</source>
        <translation>“%1”不是数值列，无法划分区间。请为它加上 --number。</translation>
    </message>
    <message>
        <source>Count a number column by ranges, cut at these points. Repeatable.</source>
        <translation>按这些分点将数值列划分为区间来统计。可多次指定。</translation>
    </message>
    <message>
        <source>Show the sum of logarithms instead of the product.</source>
        <translation>显示对数之和，而不是乘积。</translation>
    </message>
    <message>
        <source>A class with fewer than two different numbers borrows the whole column’s deviation, and with none its mean too. This happens in: %1.</source>
        <translation>不同数值少于两个的类别借用整列的标准差；完全没有数值时，均值也借用。涉及：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of %1 are not numbers and count as unknown, such as “%2” in row %3.</source>
        <translation>
            <numerusform>“%1”有 %Ln 个单元格不是数字，视为未知，例如第 %3 行的“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 = %2 is not a number, so it is left out.</source>
        <translation>%1 = %2 不是数字，因此将其略去。</translation>
    </message>
    <message>
        <source>%1 does not have two different numbers in the counted rows, so it is left out.</source>
        <translation>参与统计的行中，“%1”没有两个不同的数值，因此将其略去。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln absent word(s)</source>
        <translation>
            <numerusform>%Ln 个未出现的词</numerusform>
        </translation>
    </message>
    <message>
        <source>No counted row has these words in %1, so they are left out: %2.</source>
        <translation>参与统计的行中，“%1”都不含以下词，因此将其略去：%2。</translation>
    </message>
    <message>
        <source>A number brings the normal density with its class’s mean and sample deviation (divide by n − 1).</source>
        <translation>数值的因子是正态密度，采用该类别的均值和样本标准差（除以 n − 1）。</translation>
    </message>
    <message>
        <source>A number brings the normal density with its class’s mean and population deviation (divide by n).</source>
        <translation>数值的因子是正态密度，采用该类别的均值和总体标准差（除以 n）。</translation>
    </message>
    <message>
        <source>For a text, count words instead of rows: each word of the case brings its share of the class’s words, and V is the size of the vocabulary.</source>
        <translation>文本统计的是词数而不是行数：新样本中每个词的因子，是它在该类别所有词中所占的比例，V 是词表的大小。</translation>
    </message>
    <message>
        <source>For a text, each word of the vocabulary is an attribute with two values, present and absent.</source>
        <translation>对于文本，词表中的每个词都是一个属性，有“出现”和“未出现”两种取值。</translation>
    </message>
    <message>
        <source>This is not a number, so it counts as unknown.</source>
        <translation>这不是数字，因此视为未知。</translation>
    </message>
    <message>
        <source>ranges</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>Favours</source>
        <translation>倾向于</translation>
    </message>
    <message>
        <source>P(absent | %1)</source>
        <translation>P(未出现 | %1)</translation>
    </message>
    <message>
        <source>P(word | %1)</source>
        <translation>P(词 | %1)</translation>
    </message>
    <message>
        <source>Change the kind of deviation</source>
        <translation>更改标准差的种类</translation>
    </message>
    <message>
        <source>Change how words are counted</source>
        <translation>更改词的统计方式</translation>
    </message>
    <message>
        <source>Switch the logarithms</source>
        <translation>切换对数</translation>
    </message>
    <message>
        <source>Use bell curves</source>
        <translation>使用正态曲线</translation>
    </message>
    <message>
        <source>Cut into ranges</source>
        <translation>划分区间</translation>
    </message>
    <message>
        <source>%1 takes a number, such as 3.5 or 1200, and “%2” is not one.</source>
        <translation>“%1”需要数字，例如 3.5 或 1200，而“%2”不是数字。</translation>
    </message>
    <message>
        <source>Find the mean and the deviation of the %2 rows, and put them into the normal density at %1.</source>
        <translation>求出%2各行的均值和标准差，再代入正态密度，算出它在 %1 处的值。</translation>
    </message>
    <message>
        <source>Look at all the words of the %2 rows together. What share of them are %1?</source>
        <translation>把%2各行的所有词合起来看。%1占多大比例？</translation>
    </message>
    <message>
        <source>The shaded cells give μ = %1 and σ = %2. The density is exp(−(x − μ)²/(2σ²))/(σ √(2π)).</source>
        <translation>由有底色的单元格得 μ = %1，σ = %2。密度为 exp(−(x − μ)²/(2σ²))/(σ √(2π))。</translation>
    </message>
    <message>
        <source>The shaded cells have n words in all, and the boxed ones have this word k times.</source>
        <translation>有底色的单元格共有 n 个词，这个词在加框的单元格中出现 k 次。</translation>
    </message>
    <message>
        <source>Right, allowing for rounding along the way.</source>
        <translation>正确（允许过程中的舍入误差）。</translation>
    </message>
    <message>
        <source>You mixed up the deviation σ and the variance σ².</source>
        <translation>你把标准差 σ 和方差 σ² 弄混了。</translation>
    </message>
    <message>
        <source>You divided the squares by n. In this lesson the deviation divides by n − 1.</source>
        <translation>你把平方和除以了 n。本课件的标准差是除以 n − 1。</translation>
    </message>
    <message>
        <source>You divided the squares by n − 1. In this lesson the deviation divides by n.</source>
        <translation>你把平方和除以了 n − 1。本课件的标准差是除以 n。</translation>
    </message>
    <message>
        <source>The case has this word more than once. Raise its share to that power.</source>
        <translation>这个词在新样本中出现不止一次。出现几次，比例就要取几次方。</translation>
    </message>
    <message>
        <source>You smoothed with the wrong V. It is the number of different words in all the texts.</source>
        <translation>平滑用的 V 不对。V 是所有文本中不同词的个数。</translation>
    </message>
    <message>
        <source>You smoothed with the wrong V. It is 2: a word is present or absent.</source>
        <translation>平滑用的 V 不对。V 是 2：一个词只有出现或未出现。</translation>
    </message>
    <message>
        <source>%1 to &lt; %2</source>
        <extracomment>A range of numbers that includes %1 and not %2</extracomment>
        <translation>%1 至 &lt; %2</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type cut points such as 70, 80.</source>
        <translation>“%1”不是数字。请输入分点，例如 70, 80。</translation>
    </message>
    <message>
        <source>Type from 1 to %1 cut points, such as 70, 80.</source>
        <translation>请输入 1 到 %1 个分点，例如 70, 80。</translation>
    </message>
    <message>
        <source>%1: mean %2, deviation %3</source>
        <translation>%1：均值 %2，标准差 %3</translation>
    </message>
    <message>
        <source>For %1, %2 has mean %3 and deviation %4.</source>
        <translation>%1的“%2”均值为 %3，标准差为 %4。</translation>
    </message>
    <message>
        <source>Each known word brings a factor: its share of all the words in the class’s texts.</source>
        <translation>每个已知的词带来一个因子：它在该类别文本的所有词中所占的比例。</translation>
    </message>
    <message>
        <source>Each known word brings a factor: the share of the class’s texts that have it.</source>
        <translation>每个已知的词带来一个因子：该类别中含有这个词的文本所占的比例。</translation>
    </message>
    <message>
        <source>%1 comes %2 times, so its factor is raised to that power.</source>
        <translation>%1出现 %2 次，所以它的因子要取 %2 次方。</translation>
    </message>
    <message>
        <source>A word that is absent counts too, by the share that lack it; the last factor gathers them all.</source>
        <translation>未出现的词也要算，用的是不含该词的比例；最后一个因子把它们全部合在一起。</translation>
    </message>
    <message numerus="yes">
        <source>Laplace smoothing adds %1 to the count of each of the vocabulary’s %Ln word(s).</source>
        <translation>
            <numerusform>拉普拉斯平滑给词表中 %Ln 个词的频数各加 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Laplace smoothing adds %1 both to the texts with a word and to those without.</source>
        <translation>拉普拉斯平滑给含有和不含某个词的文本数各加 %1。</translation>
    </message>
    <message>
        <source>The m-estimate shares out an extra weight of m = %1 evenly.</source>
        <translation>m 估计把额外的权重 m = %1 平均分配。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a quoted word</comment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>density at %1</source>
        <translation>%1 处的密度</translation>
    </message>
    <message>
        <source>Hardly any row has this very text. So we assume that once %1 is known, one word says nothing about another, and that their order does not matter. Then P(x | C) is a product over the words.</source>
        <translation>几乎没有哪一行的文本与它完全相同。所以我们假设：给定“%1”后，一个词不提供关于其他词的信息，词序也无关紧要。于是 P(x | C) 成为各词因子的乘积。</translation>
    </message>
    <message>
        <source>A long product soon gets too small for a calculator. Its logarithm is the sum of its factors’ logarithms, and the highest sum belongs to the highest score.</source>
        <translation>一长串的乘积很快就会小到计算器无法表示。乘积的对数是各因子对数之和，和最大的，得分也最高。</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Add the logarithms</source>
        <translation>对数相加</translation>
    </message>
    <message>
        <source>What is the density at %1, given %2?</source>
        <translation>在%2的条件下，%1 处的密度是多少？</translation>
    </message>
    <message>
        <source>What is the whole factor for %1, given %2?</source>
        <translation>在%2的条件下，%1的整个因子是多少？</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A count, such as &quot;3 of 14&quot;</extracomment>
        <translation>%2 中有 %1</translation>
    </message>
    <message>
        <source>Count %1 by these ranges: %2.</source>
        <translation>“%1”按以下区间统计：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The vocabulary of %1 has %Ln word(s).</source>
        <translation>
            <numerusform>“%1”的词表有 %Ln 个词。</numerusform>
        </translation>
    </message>
    <message>
        <source>A class without two different numbers for %1 takes the deviation of the whole column.</source>
        <translation>若某类别的“%1”没有两个不同的数值，则采用整列的标准差。</translation>
    </message>
    <message>
        <source>An exercise needs a column besides “%1”, switched on and with some values.</source>
        <translation>除“%1”外，习题还需要一个已启用且有值的列。</translation>
    </message>
    <message>
        <source>Type a message</source>
        <translation>输入一条消息</translation>
    </message>
    <message>
        <source>&amp;Estimates</source>
        <translation>估计方法(&amp;E)</translation>
    </message>
    <message>
        <source>Sample &amp;Deviation (n − 1)</source>
        <translation>样本标准差（n − 1）(&amp;D)</translation>
    </message>
    <message>
        <source>Pop&amp;ulation Deviation (n)</source>
        <translation>总体标准差（n）(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Word Counts (Multinomial)</source>
        <translation>词频（多项式）(&amp;W)</translation>
    </message>
    <message>
        <source>Word Presence (&amp;Bernoulli)</source>
        <translation>词是否出现（伯努利）(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Add Logarithms Instead of Multiplying</source>
        <translation>用对数相加代替相乘(&amp;A)</translation>
    </message>
    <message>
        <source>Bell curves</source>
        <translation>正态曲线</translation>
    </message>
    <message>
        <source>Drag to change the case’s value.</source>
        <translation>拖动可更改新样本的取值。</translation>
    </message>
    <message>
        <source>Vocabulary…</source>
        <translation>词表…</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>文本列</translation>
    </message>
    <message>
        <source>Words shown</source>
        <translation>显示的词</translation>
    </message>
    <message>
        <source>all words</source>
        <translation>所有词</translation>
    </message>
    <message>
        <source>words of the case</source>
        <translation>新样本中的词</translation>
    </message>
    <message>
        <source>absent words</source>
        <translation>未出现的词</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 个词</numerusform>
        </translation>
    </message>
    <message>
        <source>Holds Categor&amp;ies</source>
        <translation>内容为分类型(&amp;I)</translation>
    </message>
    <message>
        <source>Holds N&amp;umbers</source>
        <translation>内容为数值(&amp;U)</translation>
    </message>
    <message>
        <source>Holds &amp;Text</source>
        <translation>内容为文本(&amp;T)</translation>
    </message>
    <message>
        <source>Cut into Range&amp;s…</source>
        <translation>划分区间(&amp;S)…</translation>
    </message>
    <message>
        <source>Use Bell Cur&amp;ves Again</source>
        <translation>改回正态曲线(&amp;V)</translation>
    </message>
    <message>
        <source>Cut into Ranges</source>
        <translation>划分区间</translation>
    </message>
    <message>
        <source>%1 is then counted like a category, and its cells keep their numbers. A cut point belongs to the range above it.</source>
        <translation>“%1”将像分类型的列一样统计，单元格仍保留原来的数值。分点归入较大的区间。</translation>
    </message>
    <message>
        <source>equal width</source>
        <translation>等宽</translation>
    </message>
    <message>
        <source>equal count</source>
        <translation>等频</translation>
    </message>
    <message>
        <source>as typed</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Ranges of</source>
        <translation>划分方式</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>区间数</translation>
    </message>
    <message>
        <source>Cut points</source>
        <translation>分点</translation>
    </message>
    <message>
        <source>The factor is the bell curve’s height at %1: a density, which is not a probability and can exceed 1.</source>
        <translation>因子是正态曲线在 %1 处的高度：这是密度，不是概率，可以大于 1。</translation>
    </message>
    <message>
        <source>Bring in the words of “%1”</source>
        <translation>引入“%1”的词</translation>
    </message>
    <message>
        <source>The answer is (k + %1)/(n + %1 × V).</source>
        <translation>答案是 (k + %1)/(n + %1 × V)。</translation>
    </message>
    <message>
        <source>The answer is (k + %1/V)/(n + %1).</source>
        <translation>答案是 (k + %1/V)/(n + %1)。</translation>
    </message>
    <message>
        <source>Here V is %1.</source>
        <translation>这里的 V 是 %1。</translation>
    </message>
    <message>
        <source>Add the weight of evidence, the changes that flip the decision, and the case under other rules.</source>
        <translation>加上证据权重、会翻转决策的更改，以及此新样本在其他规则下的结果。</translation>
    </message>
    <message>
        <source>Give either --folds or --test, not both.</source>
        <translation>--folds 与 --test 只能择一。</translation>
    </message>
    <message>
        <source>--%1 goes only with --%2.</source>
        <translation>--%1 只能搭配 --%2 使用。</translation>
    </message>
    <message>
        <source>--given has no use here, since the rows are the cases.</source>
        <translation>此处用不到 --given，因为每一行就是一个新样本。</translation>
    </message>
    <message>
        <source>Give --test the name of a table.</source>
        <translation>请为 --test 指定一个表格。</translation>
    </message>
    <message>
        <source>--folds takes a whole number from 2 up, not “%1”.</source>
        <translation>--folds 需要不小于 2 的整数，而不是“%1”。</translation>
    </message>
    <message>
        <source>Hold out this many stratified folds in turn, instead of single rows.</source>
        <translation>分层切成这么多折并轮流保留，而非逐行保留。</translation>
    </message>
    <message>
        <source>Deals the folds. The same seed gives the same folds.</source>
        <translation>用来分折。相同的种子得到相同的分法。</translation>
    </message>
    <message>
        <source>Test on the rows of this table, matched by column name.</source>
        <translation>以此表格的各行测试，依列名对应。</translation>
    </message>
    <message>
        <source>The sheet of the test table, if that is a workbook.</source>
        <translation>测试表格若是工作簿，所要用的工作表。</translation>
    </message>
    <message>
        <source>Tests the classifier on rows that it has not seen.</source>
        <translation>以分类器没见过的数据测试它。</translation>
    </message>
    <message>
        <source>“examples” takes no source. To open one, call bayesboard example:NAME.</source>
        <translation>“examples”不需要来源。要打开示例，请运行 bayesboard example:NAME。</translation>
    </message>
    <message>
        <source>The examples are listed as text or json, not as “%1”.</source>
        <translation>示例只能以 text 或 json 列出，不能用“%1”。</translation>
    </message>
    <message>
        <source>Lists the built-in lessons and what each teaches.</source>
        <translation>列出内置课件及各自的教学重点。</translation>
    </message>
    <message>
        <source>Name a source to learn from, then a table of cases.</source>
        <translation>请先指定用来学习的来源，再指定新样本表格。</translation>
    </message>
    <message>
        <source>The sheet of the cases, if they are in a workbook.</source>
        <translation>新样本若在工作簿中，所要用的工作表。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) have a value that no counted row has and are left out, such as %1 = %2 in row %3.</source>
        <translation>
            <numerusform>有 %Ln 个单元格的值未出现在任何计入的行中，已略过，例如第 %3 行的 %1 = %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) should be numbers and are left out, such as %1 = %2 in row %3.</source>
        <translation>
            <numerusform>有 %Ln 个单元格应为数字，已略过，例如第 %3 行的 %1 = %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of its columns (%1) is named like an attribute (%2). Put the attributes’ names in its first row.</source>
        <translation>它的各列（%1）都不与任何属性（%2）同名。请把属性名称放在第一行。</translation>
    </message>
    <message>
        <source>It has no column “%1” to check the predictions against. Its columns are: %2.</source>
        <translation>它没有可用来核对预测的“%1”列。它的各列为：%2。</translation>
    </message>
    <message>
        <source>These attributes have no column, and are unknown in every row: %1.</source>
        <translation>这些属性没有对应的列，在每一行都视为未知：%1。</translation>
    </message>
    <message>
        <source>These classes have no training rows, so they are never predicted: %1.</source>
        <translation>这些类别没有训练数据，因此永远不会被预测：%1。</translation>
    </message>
    <message>
        <source>A class with one row takes no part while that row is held out, so the row cannot be right. This happens to: %1.</source>
        <translation>只有一行的类别，在该行被保留时无法参与，所以该行不可能预测正确。这发生在：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of the test file have no class or are switched off, and are not tested.</source>
        <translation>
            <numerusform>测试文件中有 %Ln 行没有类别或已停用，不予测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no rows to test. A row needs a value under “%1”.</source>
        <translation>没有可测试的行。每一行的“%1”都需要有值。</translation>
    </message>
    <message>
        <source>With its only row held out, the table has nothing to learn from. Add rows.</source>
        <translation>唯一的一行被保留后，表格就没有可学习的数据。请多加几行。</translation>
    </message>
    <message>
        <source>%1 rows cannot be dealt into %2 folds. Choose from 2 to %1 folds.</source>
        <translation>%1 行无法分成 %2 折。折数请选 2 到 %1。</translation>
    </message>
    <message>
        <source>This table is cut short. The JSON output has all of it.</source>
        <translation>此表已截短。完整内容见 JSON 输出。</translation>
    </message>
    <message>
        <source>True positive rate (up) against false positive rate (across)</source>
        <translation>真阳性率（纵轴）对假阳性率（横轴）</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>假阳性率</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>真阳性率</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>These are some of the curve’s points. The area is under the whole curve.</source>
        <translation>这些只是曲线上的部分点。面积是就整条曲线计算的。</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Each row is an actual class, and each column a prediction.</source>
        <translation>每一行是实际类别，每一列是预测类别。</translation>
    </message>
    <message>
        <source>Class by class</source>
        <translation>各类别的指标</translation>
    </message>
    <message>
        <source>Work out from the matrix: %1</source>
        <extracomment>%1 is a measure, such as &quot;Recall of Flu&quot;</extracomment>
        <translation>请由矩阵算出：%1</translation>
    </message>
    <message>
        <source>That divides by all the rows, instead of one total of %1.</source>
        <translation>这是除以全部的行数，而不是 %1 的某个合计。</translation>
    </message>
    <message>
        <source>Precision of %1</source>
        <translation>%1 的精确率</translation>
    </message>
    <message>
        <source>Of the rows that were predicted %1 (its column), what share really are %1?</source>
        <translation>被预测为 %1 的数据（它的那一列）之中，真的是 %1 的占多少？</translation>
    </message>
    <message>
        <source>That is the recall. Precision divides by the column’s total.</source>
        <translation>这是召回率。精确率要除以该列的合计。</translation>
    </message>
    <message>
        <source>Recall of %1</source>
        <translation>%1 的召回率</translation>
    </message>
    <message>
        <source>Of the rows that really are %1 (its row), what share were predicted %1?</source>
        <translation>真的是 %1 的数据（它的那一行）之中，被预测为 %1 的占多少？</translation>
    </message>
    <message>
        <source>That is the precision. Recall divides by the row’s total.</source>
        <translation>这是精确率。召回率要除以该行的合计。</translation>
    </message>
    <message>
        <source>The undecided rows were tested too, so they belong in the denominator.</source>
        <translation>未定的行也受过测试，所以要算进分母。</translation>
    </message>
    <message>
        <source>F1 of %1</source>
        <translation>%1 的 F1</translation>
    </message>
    <message>
        <source>F1 is 2 × precision × recall / (precision + recall). That is twice the right rows, over the column’s total plus the row’s total.</source>
        <translation>F1 是 2 × 精确率 × 召回率 / (精确率 + 召回率)，也就是正确行数的两倍，除以列合计与行合计之和。</translation>
    </message>
    <message>
        <source>That is half of it. Remember the factor 2.</source>
        <translation>这只有一半。别忘了乘以 2。</translation>
    </message>
    <message>
        <source>Add up the diagonal, where the prediction is right, and divide by all the rows.</source>
        <translation>把对角线上预测正确的行数加起来，再除以全部的行数。</translation>
    </message>
    <message>
        <source>That is the error rate. Count the rows that are right.</source>
        <translation>这是错误率。请数预测正确的行。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) have no prediction, because of a tie or because every score is 0.</source>
        <translation>
            <numerusform>有 %Ln 个新样本因并列或得分全为 0 而没有预测。</numerusform>
        </translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>Always “%1”</source>
        <extracomment>%1 is the commonest class</extracomment>
        <translation>一律猜“%1”</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Each of the %1 rows is held out in turn, and classified by all the others.</source>
        <translation>%1 行数据轮流保留一行，用其余各行为它分类。</translation>
    </message>
    <message>
        <source>The %1 rows are dealt into %2 stratified folds with seed %3. Each fold is classified by the others.</source>
        <translation>%1 行数据以种子 %3 分层切成 %2 折。每一折由其余各折分类。</translation>
    </message>
    <message numerus="yes">
        <source>The whole table classifies the %Ln row(s) of “%1”.</source>
        <translation>
            <numerusform>以整个表格为“%1”的 %Ln 行分类。</numerusform>
        </translation>
    </message>
    <message>
        <source>Always naming the commonest class does just as well.</source>
        <translation>一律猜最常见的类别，成绩也一样。</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln more row(s) right than by always naming the commonest class.</source>
        <translation>
            <numerusform>比一律猜最常见的类别多对 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Always naming the commonest class gets %Ln more row(s) right.</source>
        <translation>
            <numerusform>一律猜最常见的类别反而多对 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with a tie or no prediction count as not right.</source>
        <translation>
            <numerusform>并列或没有预测的 %Ln 行不算正确。</numerusform>
        </translation>
    </message>
    <message>
        <source>Precision divides a class’s right rows by the rows predicted as it, and recall by the rows that really are it. F1 is their harmonic mean.</source>
        <translation>精确率是某类别的正确行数除以被预测为它的行数，召回率则除以实际属于它的行数。F1 是两者的调和平均。</translation>
    </message>
    <message>
        <source>Area under the curve: %1</source>
        <translation>曲线下面积：%1</translation>
    </message>
    <message>
        <source>Call a row %1 whenever its posterior reaches a threshold. As the threshold falls, the curve rises for each %1 row and moves right for each %2 row. Guessing gives the diagonal.</source>
        <translation>后验概率达到阈值就判为 %1。阈值降低时，每遇到一行 %1，曲线就上升；每遇到一行 %2，曲线就右移。乱猜会得到对角线。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of %1 had a tie or no prediction.</source>
        <translation>
            <numerusform>%1 有 %Ln 行并列或没有预测。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of %1 got the right prediction.</source>
        <translation>
            <numerusform>%1 有 %Ln 行预测正确。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of %1 got the prediction %2.</source>
        <translation>
            <numerusform>%1 有 %Ln 行被预测为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 of the test file is the case.</source>
        <translation>新样本是测试文件的第 %1 行。</translation>
    </message>
    <message>
        <source>Row %1 is the case, held out with the rest of fold %2.</source>
        <translation>新样本是第 %1 行，与第 %2 折的其余各行一同保留。</translation>
    </message>
    <message>
        <source>Row %1 is the case, held out of every count.</source>
        <translation>新样本是第 %1 行，不计入任何频数。</translation>
    </message>
    <message>
        <source>It is really %1, and was left undecided.</source>
        <translation>它实际上是 %1，结果未定。</translation>
    </message>
    <message>
        <source>It is really %1, and the prediction was %2.</source>
        <translation>它实际上是 %1，预测为 %2。</translation>
    </message>
    <message>
        <source>Flu or cold?</source>
        <translation>流感还是感冒？</translation>
    </message>
    <message>
        <source>The whole method on five patients, with ε in place of a zero.</source>
        <translation>用五位病人走完整个方法，以 ε 代替零。</translation>
    </message>
    <message>
        <source>After the University of Melbourne’s lectures on naive Bayes. The score for Flu is exactly 4/15 ε, which is printed there as 0.26 ε and rounded here to 0.267 ε.</source>
        <translation>取材自墨尔本大学的朴素贝叶斯课程。Flu 的得分恰为 4/15 ε，原讲义印为 0.26 ε，此处四舍五入为 0.267 ε。</translation>
    </message>
    <message>
        <source>A small spam filter</source>
        <translation>小型垃圾邮件过滤器</translation>
    </message>
    <message>
        <source>A message is a bag of words, and each word has a say.</source>
        <translation>一则消息就是一袋词，每个词都有发言权。</translation>
    </message>
    <message>
        <source>Each word is a factor: “free” counts twice, and “tomorrow”, which no message has, is left out. Try this: change the message to “Free lunch after the lecture”, and it goes to the inbox in spite of “free”.</source>
        <translation>每个词是一个因子：“free”算两次，而“tomorrow”未出现在任何消息中，因此略过。试试看：把消息改成“Free lunch after the lecture”，即使有“free”，它仍会进入 inbox。</translation>
    </message>
    <message>
        <source>Play tennis (Mitchell)</source>
        <translation>打网球（Mitchell）</translation>
    </message>
    <message>
        <source>The classic: four categories, plain counts and no smoothing.</source>
        <translation>经典示例：四个分类型属性，直接计数，不做平滑。</translation>
    </message>
    <message>
        <source>Mitchell, Machine Learning.</source>
        <translation>Mitchell，《Machine Learning》。</translation>
    </message>
    <message>
        <source>From Mitchell, Machine Learning. The book’s scores are 0.0053 for Yes and 0.0206 for No, rounded from 1/189 and 18/875. Yes is the commoner class, but this day’s weather outweighs the prior.</source>
        <translation>出自 Mitchell 的《Machine Learning》。书中 Yes 的得分为 0.0053，No 为 0.0206，由 1/189 与 18/875 四舍五入而来。Yes 较常见，但这一天的天气压过了先验概率。</translation>
    </message>
    <message>
        <source>Buys a computer (Han and Kamber)</source>
        <translation>买电脑（Han 与 Kamber）</translation>
    </message>
    <message>
        <source>Attributes that pull in different directions.</source>
        <translation>各属性往不同方向拉扯。</translation>
    </message>
    <message>
        <source>Han and Kamber, Data Mining.</source>
        <translation>Han 与 Kamber，《Data Mining》。</translation>
    </message>
    <message>
        <source>From Han and Kamber, Data Mining. The book’s scores are 0.028 for yes and 0.007 for no, rounded from 16/567 and 6/875. Youth speaks against buying, and being a student speaks for it more strongly.</source>
        <translation>出自 Han 与 Kamber 的《Data Mining》。书中 yes 的得分为 0.028，no 为 0.007，由 16/567 与 6/875 四舍五入而来。年轻不利于购买，而学生身分更有力地支持购买。</translation>
    </message>
    <message>
        <source>Stolen cars (Meisner)</source>
        <translation>失窃的汽车（Meisner）</translation>
    </message>
    <message>
        <source>The m-estimate pulls small counts towards an even share.</source>
        <translation>m 估计把小的频数拉向平均分配。</translation>
    </message>
    <message>
        <source>Meisner, “Naive Bayes Classifier example”.</source>
        <translation>Meisner，“Naive Bayes Classifier example”。</translation>
    </message>
    <message>
        <source>From Meisner, “Naive Bayes Classifier example”, with the m-estimate and m = 3. The source prints 0.037 for Yes and 0.069 for No, because it cuts each factor short before multiplying. The whole factors give 0.0385 and 0.0692.</source>
        <translation>出自 Meisner 的“Naive Bayes Classifier example”，采用 m 估计，m = 3。原文 Yes 为 0.037、No 为 0.069，因为相乘前先截短了每个因子。完整的因子得到 0.0385 与 0.0692。</translation>
    </message>
    <message>
        <source>Examples 4.1 and 4.2 (Li Hang)</source>
        <translation>例 4.1 与例 4.2（李航）</translation>
    </message>
    <message>
        <source>One case by plain counts, then with Laplace smoothing.</source>
        <translation>同一新样本，先直接计数，再用拉普拉斯平滑。</translation>
    </message>
    <message>
        <source>Li Hang, Statistical Learning Methods (李航《统计学习方法》).</source>
        <translation>李航，《统计学习方法》。</translation>
    </message>
    <message>
        <source>From Li Hang, Statistical Learning Methods. As in example 4.1, class 1 scores 1/45 and class −1 scores 1/15. Try this: under Zero counts, choose Laplace smoothing and smooth the priors too, for the 5/153 and 28/459 of example 4.2.</source>
        <translation>出自李航的《统计学习方法》。如例 4.1，类别 1 的得分为 1/45，类别 −1 为 1/15。试试看：在“零频数”中选择拉普拉斯平滑，并一并平滑先验概率，即得例 4.2 的 5/153 与 28/459。</translation>
    </message>
    <message>
        <source>Weather in numbers (Witten and Frank)</source>
        <translation>数值化的天气（Witten 与 Frank）</translation>
    </message>
    <message>
        <source>Bell curves for numbers, beside counts for categories.</source>
        <translation>数值用正态曲线，分类型属性用计数。</translation>
    </message>
    <message>
        <source>Witten and Frank, Data Mining.</source>
        <translation>Witten 与 Frank，《Data Mining》。</translation>
    </message>
    <message>
        <source>From Witten and Frank, Data Mining. The book’s score for yes is 0.000036, as here. One printing has 0.000108 for no, because it takes 0.0221 for the density at temperature 66. That density is 0.0279, and the score is 0.000136.</source>
        <translation>出自 Witten 与 Frank 的《Data Mining》。书中 yes 的得分为 0.000036，与此处相同。某一版本的 no 为 0.000108，因为它把 temperature 为 66 时的密度取为 0.0221。该密度应为 0.0279，得分应为 0.000136。</translation>
    </message>
    <message>
        <source>Height, weight and feet (Wikipedia)</source>
        <translation>身高、体重与脚长（维基百科）</translation>
    </message>
    <message>
        <source>Numbers only, and a density that is greater than 1.</source>
        <translation>只有数值，而且有一个密度大于 1。</translation>
    </message>
    <message>
        <source>Wikipedia, “Naive Bayes classifier”.</source>
        <translation>维基百科，“Naive Bayes classifier”。</translation>
    </message>
    <message>
        <source>From Wikipedia, “Naive Bayes classifier”. The article’s scores are 5.3778 × 10⁻⁴ for female and 6.1984 × 10⁻⁹ for male. It rounds on the way; without that they are 5.3779 × 10⁻⁴ and 6.1971 × 10⁻⁹. The density of height 6 for male is above 1, as a density may be.</source>
        <translation>出自维基百科的“Naive Bayes classifier”。文中 female 的得分为 5.3778 × 10⁻⁴，male 为 6.1984 × 10⁻⁹。文中途中做了四舍五入，否则应为 5.3779 × 10⁻⁴ 与 6.1971 × 10⁻⁹。male 在 height 为 6 时的密度大于 1，密度本来就可以大于 1。</translation>
    </message>
    <message>
        <source>Loan default (Tan, Steinbach and Kumar)</source>
        <translation>贷款违约（Tan、Steinbach 与 Kumar）</translation>
    </message>
    <message>
        <source>A bell curve, and a zero that settles the matter.</source>
        <translation>一条正态曲线，加上一个决定胜负的零。</translation>
    </message>
    <message>
        <source>Tan, Steinbach and Kumar, Introduction to Data Mining.</source>
        <translation>Tan、Steinbach 与 Kumar，《Introduction to Data Mining》。</translation>
    </message>
    <message>
        <source>From Tan, Steinbach and Kumar, Introduction to Data Mining. The book prints 0.0024 for No and 0 for Yes, from rounded factors and without the prior. With the prior of 7/10, No scores 0.00164. Yes scores 0 because no defaulter in the table is married.</source>
        <translation>出自 Tan、Steinbach 与 Kumar 的《Introduction to Data Mining》。书中 No 为 0.0024、Yes 为 0，用的是四舍五入后的因子，且未乘先验概率。乘上先验概率 7/10 后，No 的得分为 0.00164。表中没有已婚的违约者，所以 Yes 的得分为 0。</translation>
    </message>
    <message>
        <source>Watermelons (Zhou Zhihua)</source>
        <translation>西瓜（周志华）</translation>
    </message>
    <message>
        <source>Six categories and two numbers, in a Chinese table.</source>
        <translation>中文表格，有六个分类型属性与两个数值属性。</translation>
    </message>
    <message>
        <source>Zhou Zhihua, Machine Learning (周志华《机器学习》), watermelon data set 3.0.</source>
        <translation>周志华，《机器学习》，西瓜数据集 3.0。</translation>
    </message>
    <message>
        <source>From Zhou Zhihua, Machine Learning: is the first melon a good one? The book’s scores are 0.052 for 是 (yes) and 6.80 × 10⁻⁵ for 否 (no); unrounded factors give 6.86 × 10⁻⁵. Some printings have 0.038 instead of 0.052, from two miscounts.</source>
        <translation>出自周志华的《机器学习》：第一颗是好瓜吗？书中“是”的得分为 0.052，“否”为 6.80 × 10⁻⁵；因子不四舍五入则为 6.86 × 10⁻⁵。有些印次因两处计数错误，把 0.052 印成 0.038。</translation>
    </message>
    <message>
        <source>About China? (Manning and others)</source>
        <translation>与中国有关吗？（Manning 等）</translation>
    </message>
    <message>
        <source>Word counts and word presence disagree on one text.</source>
        <translation>对同一段文本，词频与词的有无给出不同答案。</translation>
    </message>
    <message>
        <source>Manning, Raghavan and Schütze, Introduction to Information Retrieval.</source>
        <translation>Manning、Raghavan 与 Schütze，《Introduction to Information Retrieval》。</translation>
    </message>
    <message>
        <source>From Manning, Raghavan and Schütze, Introduction to Information Retrieval. By word counts yes wins, with scores that the book rounds to 0.0003 and 0.0001. Try this: choose word presence in Lesson › Estimates. “Chinese” now counts only once, and no wins by 0.022 to 0.005.</source>
        <translation>出自 Manning、Raghavan 与 Schütze 的《Introduction to Information Retrieval》。依词频计算时 yes 胜出，书中得分四舍五入为 0.0003 与 0.0001。试试看：在“课件 › 估计方式”中改用词的有无。“Chinese”只算一次，no 便以 0.022 对 0.005 胜出。</translation>
    </message>
    <message>
        <source>A zero wipes out the evidence</source>
        <translation>一个零抹去所有证据</translation>
    </message>
    <message>
        <source>One value that a class never had outvotes all the rest.</source>
        <translation>某类别从未有过的一个值，压倒其余一切。</translation>
    </message>
    <message>
        <source>Long, soft and sweet all say banana. But no banana in the table is green, and that one zero makes its whole score 0. Try this: choose Laplace smoothing under Zero counts, and banana wins with 75%.</source>
        <translation>long、soft、sweet 都指向 banana。但表中没有 green 的 banana，这一个零就让它的得分变成 0。试试看：在“零频数”中选择拉普拉斯平滑，banana 便以 75% 胜出。</translation>
    </message>
    <message>
        <source>An irrelevant attribute</source>
        <translation>无关的属性</translation>
    </message>
    <message>
        <source>It gives every class much the same factor, so it changes little.</source>
        <translation>它给各类别的因子差不多，所以影响很小。</translation>
    </message>
    <message>
        <source>Your socks do not delay the bus, so they give both classes much the same factor. Try this: switch the Socks column off. The probability of late only moves from 85.2% to 82.8%.</source>
        <translation>袜子不会让公交车误点，所以它给两个类别的因子差不多。试试看：停用 Socks 列。late 的概率只从 85.2% 变成 82.8%。</translation>
    </message>
    <message>
        <source>One noisy row</source>
        <translation>一行噪声</translation>
    </message>
    <message>
        <source>A wrong label shifts each count by one at most.</source>
        <translation>一个错误标记最多让每个频数差 1。</translation>
    </message>
    <message>
        <source>A row is only one count among many, even when it matches the case exactly. Try this: mislabel row 1 by changing its Bus to on time. The probability of late slips from 82.8% to 77.0%, and the prediction stands.</source>
        <translation>一行只是众多计数中的一笔，即使它与新样本完全相同。试试看：把第 1 行的 Bus 故意改成 on time。late 的概率从 82.8% 降到 77.0%，预测不变。</translation>
    </message>
    <message>
        <source>Unknown cells</source>
        <translation>未知的单元格</translation>
    </message>
    <message>
        <source>A gap is left out of one count, and its row still serves.</source>
        <translation>缺值只从一项计数中略过，该行仍然有用。</translation>
    </message>
    <message>
        <source>An unknown cell is left out of its own column’s counts, and the rest of its row is used. Try this: delete the Weather of row 1. The likelihood of rain for late goes from 3/4 to 2/3, while the priors and the factors for Time stay as they are.</source>
        <translation>未知的单元格只从它那一列的计数中略过，该行其余的值照常使用。试试看：删除第 1 行的 Weather。late 之下 rain 的似然从 3/4 变成 2/3，而先验概率与 Time 的因子不变。</translation>
    </message>
    <message>
        <source>A duplicated attribute</source>
        <translation>重复的属性</translation>
    </message>
    <message>
        <source>The same evidence, counted twice, makes it overconfident.</source>
        <translation>同一项证据算两次，使它过度自信。</translation>
    </message>
    <message>
        <source>The road is wet exactly when it rains, so Road says nothing new, yet naive Bayes counts it as fresh evidence. Try this: switch the Road column off. The probability of late falls from an overconfident 92.01% to 82.8%.</source>
        <translation>路面湿恰好就是下雨的时候，所以 Road 没有带来新信息，朴素贝叶斯却把它当成新证据。试试看：停用 Road 列。late 的概率从过度自信的 92.01% 降到 82.8%。</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>两个开关</translation>
    </message>
    <message>
        <source>Exclusive or defeats it: neither switch says anything alone.</source>
        <translation>异或难倒了它：单看任何一个开关都没有信息。</translation>
    </message>
    <message>
        <source>A rare disease</source>
        <translation>罕见疾病</translation>
    </message>
    <message>
        <source>A good test, a positive result, and still the prior decides.</source>
        <translation>检验很准，结果是阳性，却仍由先验概率决定。</translation>
    </message>
    <message>
        <source>The test was right for 9 in 10 of the ill and 9 in 10 of the healthy. But only 1 person in 100 is ill, so the priors are set by hand, and a positive result means ill with only 8.33%. Try this: set both priors to 0.5 in Lesson › Estimates, and it becomes 90%.</source>
        <translation>这项检验对病人与健康的人都是十次对九次。但 100 人中只有 1 人生病，所以先验概率是手动设置的，阳性结果只代表 8.33% 的概率是 ill。试试看：在“课件 › 估计方式”中把两个先验概率都设为 0.5，它就变成 90%。</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>From the textbooks</source>
        <translation>教科书示例</translation>
    </message>
    <message>
        <source>How the method behaves</source>
        <translation>方法的特性</translation>
    </message>
    <message>
        <source>The words that the case lacks share one factor: the product of their likelihoods of being absent.</source>
        <translation>新样本中没有的词合成一个因子：它们各自不出现的似然之乘积。</translation>
    </message>
    <message>
        <source>In full, %1 is “%2”.</source>
        <translation>%1 的全文是“%2”。</translation>
    </message>
    <message>
        <source>Bell curves of %1</source>
        <translation>%1 的正态曲线</translation>
    </message>
    <message>
        <source>There is no number to work out here.</source>
        <translation>这里没有要计算的数。</translation>
    </message>
    <message>
        <source>Keep the zeros</source>
        <translation>保留零</translation>
    </message>
    <message>
        <source>The counts are used as they are, so one zero rules a class out.</source>
        <translation>频数照原样使用，所以一个零就会排除一个类别。</translation>
    </message>
    <message>
        <source>Replace a zero by ε = %1</source>
        <translation>以 ε = %1 代替零</translation>
    </message>
    <message>
        <source>ε stands in for each zero, and the other estimates stay as they are.</source>
        <translation>每个零都以 ε 代替，其他估计值不变。</translation>
    </message>
    <message>
        <source>m-estimate, m = %1</source>
        <translation>m 估计，m = %1</translation>
    </message>
    <message>
        <source>Numbers by bell curves</source>
        <translation>数值用正态曲线</translation>
    </message>
    <message>
        <source>Every number column gets a normal density for each class.</source>
        <translation>每个数值列都为各类别配一个正态密度。</translation>
    </message>
    <message>
        <source>Numbers by ranges</source>
        <translation>数值用区间</translation>
    </message>
    <message>
        <source>The columns that are cut are counted range by range.</source>
        <translation>已切分的列按区间计数。</translation>
    </message>
    <message>
        <source>Numbers by three ranges</source>
        <translation>数值分三个区间</translation>
    </message>
    <message>
        <source>Every number column is cut into three ranges of equal width.</source>
        <translation>每个数值列都切成三个等宽的区间。</translation>
    </message>
    <message>
        <source>Word counts</source>
        <translation>词频</translation>
    </message>
    <message>
        <source>A word is a factor each time that it occurs (multinomial).</source>
        <translation>一个词每出现一次就是一个因子（多项式模型）。</translation>
    </message>
    <message>
        <source>Word presence</source>
        <translation>词的有无</translation>
    </message>
    <message>
        <source>Every word of the vocabulary is a factor, present or absent (Bernoulli).</source>
        <translation>词表的每个词，不论有无，都是一个因子（伯努利模型）。</translation>
    </message>
    <message>
        <source>%1, with counted priors</source>
        <translation>%1，先验概率由计数得出</translation>
    </message>
    <message>
        <source>Change the estimates</source>
        <translation>更改估计方式</translation>
    </message>
    <message>
        <source>Prior of %1</source>
        <translation>%1 的先验概率</translation>
    </message>
    <message>
        <source>ε for a zero</source>
        <translation>代替零的 ε</translation>
    </message>
    <message>
        <source>Imaginary rows m</source>
        <translation>假想行数 m</translation>
    </message>
    <message>
        <source>Leave %1 unknown</source>
        <translation>让 %1 保持未知</translation>
    </message>
    <message>
        <source>Add “%1” to %2</source>
        <translation>在 %2 中加入“%1”</translation>
    </message>
    <message>
        <source>Remove “%1” from %2</source>
        <translation>从 %2 中移除“%1”</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <extracomment>%1 is such as &quot;Sore = mild&quot;, and %2 the value that the case has now</extracomment>
        <translation>%1（原为 %2）</translation>
    </message>
    <message>
        <source>%1 (beyond any row)</source>
        <translation>%1（超出所有数据）</translation>
    </message>
    <message>
        <source>There is no decision to change yet.</source>
        <translation>目前还没有可改变的决策。</translation>
    </message>
    <message>
        <source>No single change to the case gives a prediction.</source>
        <translation>新样本的任何单一更改都无法得出预测。</translation>
    </message>
    <message>
        <source>Any one of these changes gives a prediction.</source>
        <translation>以下任一更改都能得出预测。</translation>
    </message>
    <message>
        <source>No single change to the case breaks the tie.</source>
        <translation>新样本的任何单一更改都无法打破并列。</translation>
    </message>
    <message>
        <source>Any one of these changes alters the tie.</source>
        <translation>以下任一更改都会改变并列的局面。</translation>
    </message>
    <message>
        <source>No single change to the case takes the decision away from %1.</source>
        <translation>新样本的任何单一更改都无法让 %1 落败。</translation>
    </message>
    <message>
        <source>Any one of these changes takes the decision away from %1.</source>
        <translation>以下任一更改都会让 %1 不再胜出。</translation>
    </message>
    <message>
        <source>They are %1 of the %2 that do.</source>
        <translation>这样的更改共有 %2 个，此处显示 %1 个。</translation>
    </message>
    <message>
        <source>That is upside down. The first class goes on top.</source>
        <translation>分子分母颠倒了。第一个类别要放在上面。</translation>
    </message>
    <message>
        <source>That is a share of the total. Divide one class by the other.</source>
        <translation>这是占总和的比例。请用一个类别除以另一个。</translation>
    </message>
    <message>
        <source>Multiply the prior odds by every likelihood ratio.</source>
        <translation>把先验几率乘上每一个似然比。</translation>
    </message>
    <message>
        <source>Weka adds 1 to every count, those of the priors too.</source>
        <translation>Weka 把每个频数都加 1，先验概率的频数也一样。</translation>
    </message>
    <message>
        <source>Weka rounds numbers to a step of its own before it fits a bell curve, so its figures differ.</source>
        <translation>Weka 在拟合正态曲线之前，会先依自订的间距将数值取整，所以数字不同。</translation>
    </message>
    <message>
        <source>Weka gives a share to a class that has no rows.</source>
        <translation>Weka 也会分一份给没有数据的类别。</translation>
    </message>
    <message>
        <source>Weka has no model that mixes word counts with other attributes.</source>
        <translation>Weka 没有把词频与其他属性混用的模型。</translation>
    </message>
    <message>
        <source>scikit-learn has a model for each kind of column, and none that mixes them as this table does.</source>
        <translation>scikit-learn 对每种列各有一个模型，但没有像此表格这样混用的模型。</translation>
    </message>
    <message>
        <source>scikit-learn does not accept unknown values.</source>
        <translation>scikit-learn 不接受未知值。</translation>
    </message>
    <message>
        <source>R’s e1071</source>
        <translation>R 的 e1071</translation>
    </message>
    <message>
        <source>e1071 puts 0.001 in place of a zero, divides a variance by n − 1, and takes each word as present or absent.</source>
        <translation>e1071 以 0.001 代替零，方差除以 n − 1，每个词只看有无。</translation>
    </message>
    <message>
        <source>e1071 has no estimate for a class whose values are all unknown, or whose numbers do not vary.</source>
        <translation>某类别的值全为未知，或数值毫无变化时，e1071 没有估计值。</translation>
    </message>
    <message>
        <source>e1071 also puts 0.001 in place of a density as small as this case’s.</source>
        <translation>像此新样本这么小的密度，e1071 也会以 0.001 代替。</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>%1 weaker ones</source>
        <extracomment>%1 is a number, 2 or more</extracomment>
        <translation>其余 %1 项较弱的</translation>
    </message>
    <message>
        <source>Sum: the log odds</source>
        <translation>总和：对数几率</translation>
    </message>
    <message>
        <source>%1 gives %2 a zero, which nothing can outweigh, so %3 wins.</source>
        <translation>%1 给了 %2 一个零，任何证据都无法挽回，所以 %3 胜出。</translation>
    </message>
    <message>
        <source>The weights add up to %1, so the odds are %2 to 1 for %3 against %4.</source>
        <translation>权重总和为 %1，所以 %3 对 %4 的几率是 %2 比 1。</translation>
    </message>
    <message>
        <source>The hardest push that way comes from %1.</source>
        <translation>往这个方向推得最用力的是 %1。</translation>
    </message>
    <message>
        <source>The hardest push that way comes from the prior.</source>
        <translation>往这个方向推得最用力的是先验概率。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A word of a message</extracomment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>There is nothing to weigh yet. Fill in the table on the Naive Bayes page.</source>
        <translation>目前还没有可衡量的内容。请先在“朴素贝叶斯”页填写表格。</translation>
    </message>
    <message>
        <source>%1 is the only class, so there is nothing to weigh it against.</source>
        <translation>%1 是唯一的类别，没有可比较的对象。</translation>
    </message>
    <message>
        <source>A zero rules out every class, so the weights have no sum and there is no prediction. Try another rule for zeros.</source>
        <translation>每个类别都被零排除，所以权重没有总和，也没有预测。请改用别的零频数规则。</translation>
    </message>
    <message>
        <source>The weights cancel out, so %1 and %2 are tied.</source>
        <translation>权重互相抵消，所以 %1 与 %2 并列。</translation>
    </message>
    <message>
        <source>Capitals and punctuation make no difference.</source>
        <translation>大小写与标点符号没有影响。</translation>
    </message>
    <message>
        <source>With mean μ and deviation σ, the density at v is:</source>
        <translation>均值为 μ、标准差为 σ 时，v 处的密度为：</translation>
    </message>
    <message>
        <source>Write the natural logarithm of each factor, and add them up.</source>
        <translation>写出每个因子的自然对数，再全部相加。</translation>
    </message>
    <message>
        <source>Weight of evidence</source>
        <translation>证据权重</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>%1: favours neither class</source>
        <translation>%1：不偏向任何类别</translation>
    </message>
    <message>
        <source>%1: %2, towards %3</source>
        <extracomment>%1 is a piece of evidence, %2 its weight and %3 a class</extracomment>
        <translation>%1：%2，偏向 %3</translation>
    </message>
    <message>
        <source>Back to the Results</source>
        <translation>回到结果</translation>
    </message>
    <message>
        <source>This copy has been changed, and is no longer the working that was tested. The open lesson is as it was.</source>
        <translation>这份副本已被修改，不再是受测时的计算过程。打开中的课件维持原样。</translation>
    </message>
    <message>
        <source>Leave-one-out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>Stratified folds</source>
        <translation>分层交叉验证</translation>
    </message>
    <message>
        <source>A test file</source>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>Test by</source>
        <translation>测试方式</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>evaluation</source>
        <comment>ends a file’s name</comment>
        <translation>评估</translation>
    </message>
    <message>
        <source>beside always naming the commonest class</source>
        <translation>与一律猜最常见的类别相比</translation>
    </message>
    <message>
        <source>Swap the Classes</source>
        <translation>对调类别</translation>
    </message>
    <message>
        <source>Rows in this cell</source>
        <translation>此格中的行</translation>
    </message>
    <message>
        <source>actual class down, prediction across</source>
        <translation>纵向为实际类别，横向为预测</translation>
    </message>
    <message>
        <source>click one to practise its working</source>
        <translation>单击一行以练习其计算过程</translation>
    </message>
    <message>
        <source>click one for its working</source>
        <translation>单击一行以查看计算过程</translation>
    </message>
    <message>
        <source>This is a total. Choose a cell inside the matrix.</source>
        <translation>这是合计。请选矩阵内部的格子。</translation>
    </message>
    <message>
        <source>E&amp;xamples…</source>
        <translation>示例(&amp;X)…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an example</comment>
        <translation>打开</translation>
    </message>
    <message>
        <source>The table is made up for this lesson.</source>
        <translation>此表格是为这份课件虚构的。</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>what-if</source>
        <comment>ends a file’s name</comment>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Score Chart</source>
        <translation>得分图</translation>
    </message>
    <message>
        <source>Posterior Chart</source>
        <translation>后验概率图</translation>
    </message>
    <message>
        <source>Bell Curves</source>
        <translation>正态曲线</translation>
    </message>
    <message>
        <source>curves</source>
        <comment>ends a file’s name</comment>
        <translation>曲线</translation>
    </message>
    <message>
        <source>No column has bell curves.</source>
        <translation>没有任何一列使用正态曲线。</translation>
    </message>
    <message>
        <source>%1 as %2…</source>
        <extracomment>%1 is what is exported, such as &quot;Working&quot;, and %2 a format, such as PDF</extracomment>
        <translation>%1（%2）…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>“%1” was written.</source>
        <translation>已写入“%1”。</translation>
    </message>
    <message>
        <source>The pages were sent to the printer.</source>
        <translation>已送至打印机。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>测试中…</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>测试已取消。</translation>
    </message>
    <message>
        <source>Choose a test file: a table with the same column names, the class among them.</source>
        <translation>请选择测试文件：列名相同、且包含类别列的表格。</translation>
    </message>
    <message>
        <source>Test Again</source>
        <translation>重新测试</translation>
    </message>
    <message>
        <source>the natural logarithm of each ratio</source>
        <translation>各比值的自然对数</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>working it out…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>click a row to try it</source>
        <translation>单击一行即可试用</translation>
    </message>
    <message>
        <source>What would change the answer</source>
        <translation>什么会改变答案</translation>
    </message>
    <message>
        <source>Under other rules</source>
        <translation>改用其他规则</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>The tool itself would not give these figures for this lesson. Point at its row to see why.</source>
        <translation>对这份课件，该工具本身不会给出这些数字。将指针移到它那一行可查看原因。</translation>
    </message>
    <message>
        <source>Priors and smoothing</source>
        <translation>先验概率与平滑</translation>
    </message>
    <message>
        <source>Count the priors again</source>
        <translation>重新由计数求先验概率</translation>
    </message>
    <message>
        <source>The class whose prior is set</source>
        <translation>要设置先验概率的类别</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>A weight is the natural logarithm of the factor for %1 over the factor for %2.</source>
        <translation>权重是 %1 的因子除以 %2 的因子所得比值的自然对数。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>These are the posteriors of the same case. The rules in use are marked.</source>
        <translation>这些是同一新样本的后验概率。使用中的规则已标出。</translation>
    </message>
    <message>
        <source>Nothing is known about the case.</source>
        <translation>新样本的所有属性都未知。</translation>
    </message>
    <message>
        <source>The case is %1.</source>
        <translation>新样本为 %1。</translation>
    </message>
    <message>
        <source>--parent adds an arc to a table’s network, but this network has tables of its own.</source>
        <translation>--parent 是在表格的网络上加边，但这个网络有自己的概率表。</translation>
    </message>
    <message>
        <source>An arc between two attributes of a table. Repeatable.</source>
        <translation>表格中两个属性之间的一条边。可重复使用。</translation>
    </message>
    <message>
        <source>A variable to sum out before the others, in order. Repeatable.</source>
        <translation>要优先求和消去的变量，依序给出。可重复使用。</translation>
    </message>
    <message>
        <source>This is a network, with no table. Use bayesboard infer.</source>
        <translation>这是一个网络，没有表格。请用 bayesboard infer。</translation>
    </message>
    <message>
        <source>“%1” cannot be asked about. Only the class, categories and ranges that have values can.</source>
        <translation>无法询问“%1”。只能询问类别，以及有值的分类型列与区间。</translation>
    </message>
    <message>
        <source>Name a variable with --ask: %1.</source>
        <translation>请用 --ask 指定变量：%1。</translation>
    </message>
    <message>
        <source>Answers a question in a Bayesian network, with the working.</source>
        <translation>回答贝叶斯网络中的一个问题，并附计算过程。</translation>
    </message>
    <message>
        <source>A value of the new case, or of the evidence. Repeatable.</source>
        <translation>新样本或证据的一个值。可重复使用。</translation>
    </message>
    <message>
        <source>SOURCE is a table, a lesson, a network or example:flu.</source>
        <translation>SOURCE 是表格、课件、网络或 example:flu。</translation>
    </message>
    <message>
        <source>Name an event with --event COL=VALUE.</source>
        <translation>请用 --event COL=VALUE 指定事件。</translation>
    </message>
    <message>
        <source>A condition of the event A. Those of --given make B. Repeatable.</source>
        <translation>事件 A 的一个条件。--given 的条件构成 B。可重复使用。</translation>
    </message>
    <message>
        <source>A link of the chain rule, in order. Repeatable.</source>
        <translation>链式法则的一环，依序给出。可重复使用。</translation>
    </message>
    <message>
        <source>Counts P(A | B) in a table, with the working.</source>
        <translation>由表格统计出 P(A | B)，并附计算过程。</translation>
    </message>
    <message>
        <source>The light is lit when the two switches differ. Neither says anything alone, and naive Bayes only looks at one at a time, so every case is a tie. Try this: switch on the Positions column, which looks at both together, and lit wins with 100%. Or go to the Network page, and draw an arc from Upstairs to Downstairs.</source>
        <translation>两个开关位置不同时灯才会亮。单看任何一个都没有信息，而朴素贝叶斯一次只看一个，所以每个新样本都是并列。试试看：启用同时看两者的 Positions 列，lit 便以 100% 胜出。或到“网络”页，从 Upstairs 画一条边到 Downstairs。</translation>
    </message>
    <message>
        <source>The burglar alarm (Pearl)</source>
        <translation>防盗警报（Pearl）</translation>
    </message>
    <message>
        <source>Two calls, one alarm, and a burglary that is still unlikely.</source>
        <translation>两个电话、一个警报，遭窃的可能性仍然不大。</translation>
    </message>
    <message>
        <source>Pearl, Probabilistic Reasoning in Intelligent Systems; Russell and Norvig, Artificial Intelligence: A Modern Approach.</source>
        <translation>Pearl《Probabilistic Reasoning in Intelligent Systems》；Russell 与 Norvig《Artificial Intelligence: A Modern Approach》。</translation>
    </message>
    <message>
        <source>From Pearl, and Russell and Norvig. Both neighbours call, and a burglary has the book’s 28.4%. Try this: observe an earthquake too. It explains the alarm, and the burglary falls to 0.33%.</source>
        <translation>取自 Pearl 以及 Russell 与 Norvig。两位邻居都来电时，遭窃（Burglary）的概率是书上的 28.4%。试试看：再观测到地震（Earthquake）。地震解释了警报，遭窃的概率便降到 0.33%。</translation>
    </message>
    <message>
        <source>The wet grass (Russell and Norvig)</source>
        <translation>湿草地（Russell 与 Norvig）</translation>
    </message>
    <message>
        <source>Explaining away: one cause makes the other less likely.</source>
        <translation>解释消除：一个原因成立，另一个就变得较不可能。</translation>
    </message>
    <message>
        <source>Russell and Norvig, Artificial Intelligence: A Modern Approach.</source>
        <translation>Russell 与 Norvig《Artificial Intelligence: A Modern Approach》。</translation>
    </message>
    <message>
        <source>From Russell and Norvig. The grass is wet, so rain has 70.8%. Try this: observe that the sprinkler was on. It explains the wet grass away, and rain falls to 32.0%.</source>
        <translation>取自 Russell 与 Norvig。草地是湿的，所以下雨（Rain）的概率是 70.8%。试试看：观测到洒水器（Sprinkler）开过。它解释了湿草地，下雨的概率便降到 32.0%。</translation>
    </message>
    <message>
        <source>A visit to Asia (Lauritzen and Spiegelhalter)</source>
        <translation>亚洲之行（Lauritzen 与 Spiegelhalter）</translation>
    </message>
    <message>
        <source>Eight variables, with some to drop and an order to choose.</source>
        <translation>八个变量，有的可以略去，消去顺序可以自选。</translation>
    </message>
    <message>
        <source>Lauritzen and Spiegelhalter, “Local computations with probabilities on graphical structures” (1988).</source>
        <translation>Lauritzen 与 Spiegelhalter，“Local computations with probabilities on graphical structures”（1988）。</translation>
    </message>
    <message>
        <source>From Lauritzen and Spiegelhalter. A patient back from Asia is short of breath, and tuberculosis has 8.78%. Try this: observe a positive X-ray, and it rises to 39.2%.</source>
        <translation>取自 Lauritzen 与 Spiegelhalter。一位从亚洲回来的病人呼吸困难，结核病（Tuberculosis）的概率是 8.78%。试试看：观测到 X-ray 为 true，概率便升到 39.2%。</translation>
    </message>
    <message>
        <source>Bayesian networks</source>
        <translation>贝叶斯网络</translation>
    </message>
    <message>
        <source>“variable” or “probability”</source>
        <translation>“variable”或“probability”</translation>
    </message>
    <message>
        <source>a row of probabilities or “}”</source>
        <translation>一行概率或“}”</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>一个数字</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>一个名称</translation>
    </message>
    <message>
        <source>The file ends where %1 should come.</source>
        <translation>文件在应该出现%1的地方结束了。</translation>
    </message>
    <message>
        <source>“%1” stands where %2 should come.</source>
        <translation>应该出现%2的地方却是“%1”。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>这段注释没有结束。</translation>
    </message>
    <message>
        <source>A quote is not closed on its line.</source>
        <translation>引号没有在同一行内结束。</translation>
    </message>
    <message>
        <source>The network has no variables to write.</source>
        <translation>网络没有可写入的变量。</translation>
    </message>
    <message>
        <source>Only the network was written. A .bayes file also keeps the table, the evidence and the note.</source>
        <translation>只写入了网络。.bayes 文件还会保留表格、证据与备注。</translation>
    </message>
    <message>
        <source>%1 needs %2 numbers, and has %3.</source>
        <translation>%1 需要 %2 个数字，却有 %3 个。</translation>
    </message>
    <message>
        <source>There is a variable “%1” already.</source>
        <translation>已经有名为“%1”的变量。</translation>
    </message>
    <message>
        <source>“%1” is not a probability.</source>
        <translation>“%1”不是概率。</translation>
    </message>
    <message>
        <source>The file declares no variable.</source>
        <translation>文件没有声明任何变量。</translation>
    </message>
    <message>
        <source>“%1” has no table of probabilities.</source>
        <translation>“%1”没有概率表。</translation>
    </message>
    <message>
        <source>“%1” has a table already.</source>
        <translation>“%1”已经有概率表了。</translation>
    </message>
    <message>
        <source>“%1” is named twice as a parent.</source>
        <translation>“%1”被重复指定为父节点。</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 给了两次。</translation>
    </message>
    <message>
        <source>The probabilities of %1 are missing.</source>
        <translation>缺少 %1 的概率。</translation>
    </message>
    <message numerus="yes">
        <source>A row of “%1” must name %Ln state(s), one for each parent.</source>
        <translation>
            <numerusform>“%1”的每一行必须指明 %Ln 个状态，每个父节点一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>A second network starts here. Put each in a file of its own.</source>
        <translation>这里开始了第二个网络。请将每个网络各存成一个文件。</translation>
    </message>
    <message>
        <source>This is not valid XML (%1).</source>
        <translation>这不是有效的 XML（%1）。</translation>
    </message>
    <message>
        <source>Decision and utility variables are no part of a Bayesian network.</source>
        <translation>决策变量与效用变量不属于贝叶斯网络。</translation>
    </message>
    <message>
        <source>This is a network, with no table. Write it as .bif or .bayes.</source>
        <translation>这是一个网络，没有表格。请写成 .bif 或 .bayes。</translation>
    </message>
    <message>
        <source>A network’s file may have at most %L1 MB.</source>
        <translation>网络文件最多只能有 %L1 MB。</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Pairs are compared for at most %L1 attributes. Switch some columns off.</source>
        <translation>最多只能两两比较 %L1 个属性。请停用一些列。</translation>
    </message>
    <message>
        <source>The evidence has probability 0 in this network, so there is no posterior.</source>
        <translation>这组证据在此网络中的概率为 0，所以没有后验概率。</translation>
    </message>
    <message>
        <source>These share the highest probability: %1.</source>
        <translation>概率同为最高的是：%1。</translation>
    </message>
    <message>
        <source>These are all the factors that have %1 in them. Multiply the entries that agree on every variable.</source>
        <translation>这些是所有含 %1 的因子。把各变量状态一致的项相乘。</translation>
    </message>
    <message>
        <source>Multiply along the row.</source>
        <translation>把这一行的数相乘。</translation>
    </message>
    <message>
        <source>We do not know the state of %1, so we add up over all its states. The new factor no longer has it.</source>
        <translation>我们不知道 %1 的状态，所以对它的所有状态求和。新的因子就不再含有它。</translation>
    </message>
    <message>
        <source>Add along the row.</source>
        <translation>把这一行的数相加。</translation>
    </message>
    <message>
        <source>No variable but %1 is free now. The product of the factors that are left is the score of each of its states.</source>
        <translation>现在只剩 %1 是自由的。剩余因子的乘积就是它各个状态的得分。</translation>
    </message>
    <message>
        <source>These are the first %L1 of its %L2 rows.</source>
        <translation>这是全部 %L2 行中的前 %L1 行。</translation>
    </message>
    <message>
        <source>Divide the score by the sum of the scores.</source>
        <translation>把得分除以所有得分的总和。</translation>
    </message>
    <message>
        <source>The scores add up to P(e). Dividing by it makes them posteriors.</source>
        <translation>得分的总和是 P(e)。除以它就得到后验概率。</translation>
    </message>
    <message>
        <source>With nothing observed, the scores are the probabilities themselves.</source>
        <translation>没有任何观测时，得分本身就是概率。</translation>
    </message>
    <message>
        <source>The most probable state of %1 is %2.</source>
        <translation>%1 最可能的状态是 %2。</translation>
    </message>
    <message>
        <source>The graph as a product</source>
        <translation>把图写成乘积</translation>
    </message>
    <message>
        <source>Drop what cannot matter</source>
        <translation>略去无关的变量</translation>
    </message>
    <message>
        <source>Put in the evidence</source>
        <translation>代入证据</translation>
    </message>
    <message>
        <source>The order of elimination</source>
        <translation>消去顺序</translation>
    </message>
    <message>
        <source>Multiply the factors with %1</source>
        <translation>把含 %1 的因子相乘</translation>
    </message>
    <message>
        <source>Sum out %1</source>
        <translation>求和消去 %1</translation>
    </message>
    <message>
        <source>Multiply what is left</source>
        <translation>把剩下的因子相乘</translation>
    </message>
    <message>
        <source>The probabilities of %1 add up to %2, not to 1.</source>
        <translation>%1 的概率总和是 %2，而不是 1。</translation>
    </message>
    <message>
        <source>%1 given %2</source>
        <extracomment>A variable, then the states of its parents</extracomment>
        <translation>%1（给定 %2）</translation>
    </message>
    <message>
        <source>A network may have at most %L1 variables.</source>
        <translation>一个网络最多只能有 %L1 个变量。</translation>
    </message>
    <message>
        <source>A network’s tables may have at most %L1 entries in all. Use fewer parents or states.</source>
        <translation>一个网络的概率表合计最多只能有 %L1 项。请减少父节点或状态。</translation>
    </message>
    <message>
        <source>The arc %1 → %2 would close a cycle: %3.</source>
        <translation>%1 → %2 这条边会形成环：%3。</translation>
    </message>
    <message>
        <source>A variable needs a name.</source>
        <translation>变量需要名称。</translation>
    </message>
    <message>
        <source>“%1” needs at least one state, and each state needs a name.</source>
        <translation>“%1”至少要有一个状态，而且每个状态都要有名称。</translation>
    </message>
    <message>
        <source>“%1” has the state “%2” twice.</source>
        <translation>“%1”的状态“%2”重复了。</translation>
    </message>
    <message>
        <source>“%1” has no state “%2”. Its states are: %3.</source>
        <translation>“%1”没有“%2”这个状态。它的状态有：%3。</translation>
    </message>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>没有名为“%1”的变量。</translation>
    </message>
    <message>
        <source>There is no variable “%1”. The nearest name is “%2”.</source>
        <translation>没有名为“%1”的变量。最接近的名称是“%2”。</translation>
    </message>
    <message>
        <source>The calculation was cancelled. Any change starts it again.</source>
        <translation>计算已取消。任何更改都会重新开始计算。</translation>
    </message>
    <message>
        <source>Working out the exact fractions…</source>
        <translation>正在计算精确的分数…</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>网络图</translation>
    </message>
    <message>
        <source>Bayesian network</source>
        <translation>贝叶斯网络</translation>
    </message>
    <message>
        <source>The conditional tables</source>
        <translation>条件概率表</translation>
    </message>
    <message>
        <source>Only the first %1 of the %2 tables are shown, and no graph.</source>
        <translation>只显示 %2 张表中的前 %1 张，且不显示图。</translation>
    </message>
    <message>
        <source>%1, child of %2</source>
        <translation>%1（%2 的子节点）</translation>
    </message>
    <message>
        <source>observed as %1</source>
        <translation>观测为 %1</translation>
    </message>
    <message>
        <source>This question needs a table of %1 entries, and the limit is %2. Observe more variables, remove arcs or change the order.</source>
        <translation>这个问题需要一张 %1 项的表，而上限是 %2。请观测更多变量、移除边，或改变顺序。</translation>
    </message>
    <message>
        <source>The largest table has %1 entries, and all together have %2.</source>
        <translation>最大的表有 %1 项，全部合计 %2 项。</translation>
    </message>
    <message>
        <source>The network has no variables yet. Double-click in the graph to add one.</source>
        <translation>网络还没有变量。在图中双击即可添加。</translation>
    </message>
    <message>
        <source>%1 is both asked about and observed, so its answer is certain.</source>
        <translation>%1 既被询问又已被观测，所以答案是确定的。</translation>
    </message>
    <message>
        <source>Change the evidence</source>
        <translation>更改证据</translation>
    </message>
    <message>
        <source>Clear the evidence</source>
        <translation>清除证据</translation>
    </message>
    <message>
        <source>Change the question</source>
        <translation>更改问题</translation>
    </message>
    <message>
        <source>Change the order of elimination</source>
        <translation>更改消去顺序</translation>
    </message>
    <message>
        <source>Arrange the graph</source>
        <translation>调整图的布局</translation>
    </message>
    <message>
        <source>The chain through %1 is open, because %1 is not observed.</source>
        <translation>经过 %1 的链是通的，因为 %1 未被观测。</translation>
    </message>
    <message>
        <source>The chain through %1 is blocked, because %1 is observed.</source>
        <translation>经过 %1 的链被阻断，因为 %1 已被观测。</translation>
    </message>
    <message>
        <source>The fork at %1 is open: it is a common cause, and is not observed.</source>
        <translation>%1 处的分叉是通的：它是共同原因，且未被观测。</translation>
    </message>
    <message>
        <source>The fork at %1 is blocked: it is a common cause, and is observed.</source>
        <translation>%1 处的分叉被阻断：它是共同原因，且已被观测。</translation>
    </message>
    <message>
        <source>The collider at %1 is blocked: neither this common effect nor any descendant is observed.</source>
        <translation>%1 处的对撞被阻断：这个共同结果及其后代都未被观测。</translation>
    </message>
    <message>
        <source>The collider at %1 is open: this common effect is observed, so one cause can explain the other away.</source>
        <translation>%1 处的对撞是通的：这个共同结果已被观测，所以一个原因可以解释掉另一个。</translation>
    </message>
    <message>
        <source>The collider at %1 is open, because its descendant %2 is observed.</source>
        <translation>%1 处的对撞是通的，因为它的后代 %2 已被观测。</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a path</comment>
        <translation>通</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>阻断</translation>
    </message>
    <message>
        <source>Nothing can block an arc.</source>
        <translation>直接相连的边无法被阻断。</translation>
    </message>
    <message>
        <source>%1 and %2 are separated: given the other evidence, neither says anything about the other.</source>
        <translation>%1 与 %2 是分离的：给定其他证据，两者互不提供信息。</translation>
    </message>
    <message>
        <source>%1 and %2 are not separated: given the other evidence, one may tell about the other.</source>
        <translation>%1 与 %2 没有分离：给定其他证据，一个可能提供另一个的信息。</translation>
    </message>
    <message>
        <source>Only the shortest paths are shown. The verdict takes in all of them.</source>
        <translation>只显示最短的几条路径。结论则考虑了所有路径。</translation>
    </message>
    <message>
        <source>No path joins them.</source>
        <translation>两者之间没有路径。</translation>
    </message>
    <message>
        <source>We ask how probable each state of %1 is. Nothing is observed yet: click a state in the graph to observe it.</source>
        <translation>我们要问 %1 各个状态的概率。目前没有任何观测：在图中单击某个状态即可观测它。</translation>
    </message>
    <message>
        <source>We ask how probable each state of %1 is, given the evidence e: all that has been observed.</source>
        <translation>我们要问：给定证据 e（所有已观测到的事），%1 各个状态的概率是多少。</translation>
    </message>
    <message>
        <source>all</source>
        <extracomment>Stands for all the variables, in P(all)</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Nothing can be dropped: every variable is asked about, observed, or an ancestor of one that is.</source>
        <translation>没有可略去的变量：每个变量不是被询问、被观测，就是它们的祖先。</translation>
    </message>
    <message>
        <source>Dropped: %1. Nothing asked about or observed descends from such a variable, so summed over its states its factor is just 1.</source>
        <translation>略去：%1。这类变量的后代中没有被询问或被观测的，所以对它的状态求和后，它的因子就是 1。</translation>
    </message>
    <message>
        <source>An observed variable is fixed at its state. What is left of each table is a factor: a small table over the variables that are still free.</source>
        <translation>已观测的变量固定在它的状态。每张表剩下的部分是一个因子：一张只含自由变量的小表。</translation>
    </message>
    <message>
        <source>In the automatic order they have %L1.</source>
        <translation>按自动顺序则合计 %L1 项。</translation>
    </message>
    <message>
        <source>This network is counted from the table. Edit the table, or choose Build by Hand.</source>
        <translation>这个网络是由表格统计出来的。请编辑表格，或选择“手动创建”。</translation>
    </message>
    <message>
        <source>An arc joins categories or ranges that are switched on, and “%1” is not one.</source>
        <translation>边只能连接已启用的分类型列或区间，而“%1”不是。</translation>
    </message>
    <message>
        <source>Add arc</source>
        <translation>添加边</translation>
    </message>
    <message>
        <source>Remove arc</source>
        <translation>移除边</translation>
    </message>
    <message>
        <source>The class is a parent of every attribute. To do without one, switch its column off.</source>
        <translation>类别是每个属性的父节点。若不想用某个属性，请停用该列。</translation>
    </message>
    <message>
        <source>Replace the arcs</source>
        <translation>替换所有边</translation>
    </message>
    <message>
        <source>Build a network by hand</source>
        <translation>手动创建网络</translation>
    </message>
    <message>
        <source>Use the table’s network</source>
        <translation>使用表格的网络</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>Edit variable</source>
        <translation>编辑变量</translation>
    </message>
    <message>
        <source>Remove variable</source>
        <translation>移除变量</translation>
    </message>
    <message>
        <source>Change a probability</source>
        <translation>更改概率</translation>
    </message>
    <message>
        <source>%1 takes a number from 0 to 1, such as 0.25, 1/4 or 25%, not “%2”.</source>
        <translation>%1 需要 0 到 1 之间的数，例如 0.25、1/4 或 25%，而不是“%2”。</translation>
    </message>
    <message>
        <source>A table may have at most %L1 entries. Remove an arc into %2.</source>
        <translation>一张表最多只能有 %L1 项。请移除一条指向 %2 的边。</translation>
    </message>
    <message>
        <source>The table has no rows to count. Add some, or double-click in the graph to build a network by hand.</source>
        <translation>表格没有可计数的数据。请添加几行，或在图中双击以手动创建网络。</translation>
    </message>
    <message>
        <source>No row has all these columns known, so there is nothing to take a share of.</source>
        <translation>没有任何一行在这些列都已知，所以无从计算比例。</translation>
    </message>
    <message>
        <source>Multiply the fractions. Each top cancels the next bottom.</source>
        <translation>把各分数相乘。每个分子都与下一个分母相消。</translation>
    </message>
    <message>
        <source>The product rule again and again: each condition narrows the rows that the one before left. In any order, %1 of the %2 rows remain.</source>
        <translation>反复使用乘法公式：每个条件都在前一个留下的行中再筛选。不论顺序如何，%2 行中都剩下 %1 行。</translation>
    </message>
    <message>
        <source>Once no row is left, the later factors are undefined and the product stays 0.</source>
        <translation>一旦没有数据剩下，后面的因子就没有定义，乘积维持为 0。</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>naive</source>
        <translation>朴素</translation>
    </message>
    <message>
        <source>Multiply along the row. After a 0 the product stays 0.</source>
        <translation>把这一行的数相乘。出现 0 之后，乘积维持为 0。</translation>
    </message>
    <message>
        <source>The exact factors use ever fewer rows, and need a count for each of %1 combinations in a class. The naive ones use all the class’s rows, and need %2 counts.</source>
        <translation>精确的因子用到的数据越来越少，而且每个类别的 %1 种组合各需一个频数。朴素的因子用到该类别的全部数据，只需 %2 个频数。</translation>
    </message>
    <message>
        <source>The price is that the two products differ.</source>
        <translation>代价是两个乘积不相等。</translation>
    </message>
    <message>
        <source>Here the products agree, so the assumption costs nothing.</source>
        <translation>这里两个乘积相等，所以这个假设没有代价。</translation>
    </message>
    <message>
        <source>The chain rule</source>
        <translation>链式法则</translation>
    </message>
    <message>
        <source>What the naive assumption buys and costs</source>
        <translation>朴素假设的好处与代价</translation>
    </message>
    <message>
        <source>is undefined</source>
        <translation>没有定义</translation>
    </message>
    <message>
        <source>Two-way table</source>
        <translation>列联表</translation>
    </message>
    <message>
        <source>Rows with A and B: %L1. With only A: %L2. With only B: %L3. With neither: %L4.</source>
        <translation>A 与 B 都成立：%L1 行。只有 A：%L2 行。只有 B：%L3 行。都不成立：%L4 行。</translation>
    </message>
    <message>
        <source>Area diagram</source>
        <translation>面积图</translation>
    </message>
    <message>
        <source>Count the rows in which it holds, and divide by all the rows.</source>
        <translation>统计出它成立的行数，再除以总行数。</translation>
    </message>
    <message>
        <source>An event is a set of rows, and its probability is its share of them. A holds in %1 of the %2 rows.</source>
        <translation>事件是一组行，它的概率就是它所占的比例。%2 行中有 %1 行使 A 成立。</translation>
    </message>
    <message>
        <source>B holds in %1.</source>
        <translation>有 %1 行使 B 成立。</translation>
    </message>
    <message>
        <source>Count the rows in which both hold, and divide by all the rows.</source>
        <translation>统计出两者都成立的行数，再除以总行数。</translation>
    </message>
    <message>
        <source>The comma means “and”. A and B both hold in %1 of the %2 rows.</source>
        <translation>逗号表示“且”。%2 行中有 %1 行使 A 与 B 同时成立。</translation>
    </message>
    <message>
        <source>That is P(A) P(B), which is right only if A and B are independent.</source>
        <translation>那是 P(A) P(B)，只有在 A 与 B 独立时才对。</translation>
    </message>
    <message>
        <source>That is just P(A), so A and B are independent.</source>
        <translation>这正好等于 P(A)，所以 A 与 B 独立。</translation>
    </message>
    <message>
        <source>Knowing B makes A more likely.</source>
        <translation>知道 B 之后，A 变得更可能。</translation>
    </message>
    <message>
        <source>Knowing B makes A less likely.</source>
        <translation>知道 B 之后，A 变得较不可能。</translation>
    </message>
    <message>
        <source>The rows counted are those of P(A | B), but they are divided by another world.</source>
        <translation>分子数的行与 P(A | B) 相同，但分母换成了另一个世界。</translation>
    </message>
    <message>
        <source>Multiply the two fractions.</source>
        <translation>把两个分数相乘。</translation>
    </message>
    <message>
        <source>To get both, first get into one event, and then within it into the other. Either may come first, and the same rows are reached.</source>
        <translation>要两者都成立，先进入一个事件，再在其中进入另一个。哪个在先都可以，得到的是同样的行。</translation>
    </message>
    <message>
        <source>Work out the top, and divide it by the bottom.</source>
        <translation>先算出分子，再除以分母。</translation>
    </message>
    <message>
        <source>The two products are equal, so divide both by P(B). This is Bayes’ rule: it turns P(B | A) round into P(A | B).</source>
        <translation>两个乘积相等，所以两边同除以 P(B)。这就是贝叶斯公式：它把 P(B | A) 反转成 P(A | B)。</translation>
    </message>
    <message>
        <source>Multiply each pair, and add the products.</source>
        <translation>每一对先相乘，再把乘积相加。</translation>
    </message>
    <message>
        <source>Every row is in exactly one of these parts. The product rule gives B’s share in each part, and the shares add up to P(B).</source>
        <translation>每一行恰好属于其中一部分。乘法公式给出 B 在各部分所占的比例，加起来就是 P(B)。</translation>
    </message>
    <message>
        <source>Put total probability under Bayes’ rule. Now only priors and likelihoods are needed, and the top is one term of the bottom.</source>
        <translation>把全概率代入贝叶斯公式的分母。现在只需要先验概率与似然，而分子正是分母中的一项。</translation>
    </message>
    <message>
        <source>Look only at the rows of %1. In how many of them does %2 hold?</source>
        <translation>只看 %1 成立的行。其中有几行使 %2 成立？</translation>
    </message>
    <message>
        <source>That is P(A, B). Divide by the rows of the condition, not by all the rows.</source>
        <translation>那是 P(A, B)。要除以条件成立的行数，而不是总行数。</translation>
    </message>
    <message>
        <source>That is the other way round. Divide by the rows of what stands after the bar.</source>
        <translation>方向反了。分母应该是竖线后面那个事件的数量。</translation>
    </message>
    <message>
        <source>No row has %1, so there is nothing to take a share of.</source>
        <translation>没有任何一行使 %1 成立，所以无从计算比例。</translation>
    </message>
    <message>
        <source>Events and their probabilities</source>
        <translation>事件及其概率</translation>
    </message>
    <message>
        <source>Joint probability</source>
        <translation>联合概率</translation>
    </message>
    <message>
        <source>Conditional probability</source>
        <translation>条件概率</translation>
    </message>
    <message>
        <source>The condition the other way round</source>
        <translation>把条件反过来</translation>
    </message>
    <message>
        <source>The product rule, both ways</source>
        <translation>乘法公式的两种写法</translation>
    </message>
    <message>
        <source>Total probability</source>
        <translation>全概率</translation>
    </message>
    <message>
        <source>The full Bayes formula</source>
        <translation>完整的贝叶斯公式</translation>
    </message>
    <message>
        <source>An event needs a value for “%1”.</source>
        <translation>事件需要“%1”的值。</translation>
    </message>
    <message>
        <source>No row has %1 = %2.</source>
        <translation>没有任何一行是 %1 = %2。</translation>
    </message>
    <message>
        <source>No row has %1 = %2. The nearest value is “%3”.</source>
        <translation>没有任何一行是 %1 = %2。最接近的值是“%3”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have an unknown cell in a column of the events, and are left out.</source>
        <translation>
            <numerusform>有 %Ln 行在事件用到的列中有未知的单元格，因此不计入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the events</source>
        <translation>更改事件</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>A test for an illness</source>
        <translation>疾病筛查</translation>
    </message>
    <message>
        <source>ill</source>
        <translation>患病</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>阳性</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>阴性</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <translation>%1 是多少？</translation>
    </message>
    <message>
        <source>Lessons, tables and networks</source>
        <translation>课件、表格与网络</translation>
    </message>
    <message>
        <source>probability</source>
        <comment>ends a file’s name</comment>
        <translation>概率</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>figures</source>
        <comment>ends a file’s name</comment>
        <translation>图示</translation>
    </message>
    <message>
        <source>network</source>
        <comment>ends a file’s name</comment>
        <translation>网络</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>网络图</translation>
    </message>
    <message>
        <source>graph</source>
        <comment>ends a file’s name</comment>
        <translation>网络图</translation>
    </message>
    <message>
        <source>Conditional table</source>
        <translation>条件概率表</translation>
    </message>
    <message>
        <source>Use the Best Tree</source>
        <translation>使用最佳的树</translation>
    </message>
    <message>
        <source>Back to Naive</source>
        <translation>回到朴素贝叶斯</translation>
    </message>
    <message>
        <source>Dependence</source>
        <translation>依赖程度</translation>
    </message>
    <message>
        <source>Tree-augmented naive Bayes: one more parent at most for each attribute</source>
        <translation>树增强朴素贝叶斯：每个属性最多再加一个父节点</translation>
    </message>
    <message>
        <source>Dependence given the class</source>
        <translation>给定类别时的依赖程度</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>Comparing the pairs…</source>
        <translation>正在两两比较…</translation>
    </message>
    <message>
        <source>This needs two categories.</source>
        <translation>这需要两个分类型列。</translation>
    </message>
    <message>
        <source>Naive Bayes assumes 0 bits for every pair. Click one for its arc.</source>
        <translation>朴素贝叶斯假设每一对都是 0 比特。单击某一对即可加上或移除它的边。</translation>
    </message>
    <message>
        <source>Click a state to observe it. Drag from the dot under a node to draw an arc.</source>
        <translation>单击状态即可观测它。从节点下方的圆点拖动即可画边。</translation>
    </message>
    <message>
        <source>Zoom out of the graph</source>
        <translation>缩小网络图</translation>
    </message>
    <message>
        <source>Zoom in on the graph</source>
        <translation>放大网络图</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全图</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>显示整张图</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a network</comment>
        <translation>编辑</translation>
    </message>
    <message>
        <source>counted from the table</source>
        <translation>由表格统计出</translation>
    </message>
    <message>
        <source>with its own tables</source>
        <translation>有自己的概率表</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>还有 %L1 个</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>网络(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Ask About This Variable</source>
        <translation>询问此变量(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Observe</source>
        <translation>观测(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Parents</source>
        <translation>父节点(&amp;P)</translation>
    </message>
    <message>
        <source>Add &amp;Variable…</source>
        <translation>添加变量(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Edit Name and States…</source>
        <translation>编辑名称与状态(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Remove Variable or Arc</source>
        <translation>移除变量或边(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear the Evidence</source>
        <translation>清除证据(&amp;C)</translation>
    </message>
    <message>
        <source>Arrange in &amp;Layers</source>
        <translation>分层布局(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Build by Hand</source>
        <translation>手动创建(&amp;B)</translation>
    </message>
    <message>
        <source>From &amp;Nothing</source>
        <translation>从空白开始(&amp;N)</translation>
    </message>
    <message>
        <source>From the &amp;Table’s Network</source>
        <translation>从表格的网络开始(&amp;T)</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>假</translation>
    </message>
    <message>
        <source>Add a Variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>Name and States</source>
        <translation>名称与状态</translation>
    </message>
    <message>
        <source>Put each state on a line of its own.</source>
        <translation>每个状态各占一行。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>The variable at the top is summed out first. Drag one, or use the buttons.</source>
        <translation>最上面的变量最先求和消去。可以拖动，或使用按钮。</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>往前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>往后移(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自动(&amp;A)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>计算量</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>Clear evidence</source>
        <translation>清除证据</translation>
    </message>
    <message>
        <source>Order…</source>
        <translation>顺序…</translation>
    </message>
    <message>
        <source>The second variable</source>
        <translation>第二个变量</translation>
    </message>
    <message>
        <source>This needs two variables.</source>
        <translation>这需要两个变量。</translation>
    </message>
    <message>
        <source>With the arcs</source>
        <translation>加上边之后</translation>
    </message>
    <message>
        <source>and…</source>
        <translation>且…</translation>
    </message>
    <message>
        <source>add a condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Events in the table</source>
        <translation>表格中的事件</translation>
    </message>
    <message>
        <source>Event A</source>
        <translation>事件 A</translation>
    </message>
    <message>
        <source>Event B</source>
        <translation>事件 B</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>链式</translation>
    </message>
    <message>
        <source>In a network’s graph</source>
        <translation>在网络图中</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a node; with Shift, move it</source>
        <translation>选择节点；按住 Shift 则移动它</translation>
    </message>
    <message>
        <source>Observe that state; take the observation back</source>
        <translation>观测该状态；取消观测</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit</source>
        <translation>放大、缩小、全图</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>In a node’s table: whatever the row lacks of 1</source>
        <translation>在节点的概率表中：补足到总和为 1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message numerus="yes">
        <source>Given %1, the world shrinks to its %Ln row(s), and %2 holds in %3 of them.</source>
        <translation>
            <numerusform>给定 %1，世界缩小为它的 %Ln 行，其中 %3 行使 %2 成立。</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click to add a variable.</source>
        <translation>双击即可添加变量。</translation>
    </message>
    <message>
        <source>“%1” spells %2 in more than one way. Make it a category, or cut it into ranges.</source>
        <translation>“%1”中的 %2 有不只一种写法。请将它改为分类型，或切分成区间。</translation>
    </message>
    <message>
        <source>--%1 is given twice for “%2”.</source>
        <translation>“%2”的 --%1 给了两次。</translation>
    </message>
    <message>
        <source>For numbers: sample (divide by n − 1), population (by n) or scikit-learn.</source>
        <translation>用于数值：sample（除以 n − 1）、population（除以 n）或 scikit-learn。</translation>
    </message>
    <message>
        <source>Keep Yes and yes, or 1 and 1.0, as different values.</source>
        <translation>将 Yes 与 yes、1 与 1.0 视为不同的值。</translation>
    </message>
    <message>
        <source>The last column, “%1”, was taken as the class (--class).</source>
        <translation>已将最后一列“%1”当作类别（--class）。</translation>
    </message>
    <message>
        <source>--%1 takes one value, but is given twice.</source>
        <translation>--%1 只接受一个值，却给了两次。</translation>
    </message>
    <message>
        <source>Include the teacher’s note, which may tell the answer.</source>
        <translation>附上教师的备注，其中可能透露答案。</translation>
    </message>
    <message>
        <source>Predictions are written as .csv or .xlsx, not as “.%1”.</source>
        <translation>预测结果只能写成 .csv 或 .xlsx，不能写成“.%1”。</translation>
    </message>
    <message>
        <source>Writes a table of cases, with predictions and posteriors.</source>
        <translation>写出新样本表，附上预测与后验概率。</translation>
    </message>
    <message>
        <source>There is not enough memory for this. The lesson is unharmed; try fewer rows or a smaller question.</source>
        <translation>内存不足，无法完成。课件未受影响；请减少行数或缩小问题。</translation>
    </message>
    <message>
        <source>None of its classes (%1) is one of the training table’s (%2). Spell them alike.</source>
        <translation>它的类别（%1）都不是训练表的类别（%2）。请统一写法。</translation>
    </message>
    <message>
        <source>This is a file in the %1 format, which is not read. Save its table as CSV or .xlsx.</source>
        <extracomment>%1 is a format, such as SPSS</extracomment>
        <translation>这是 %1 格式的文件，无法读取。请将其中的表格存成 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>This is a network in the %1 format, which is not read. Save it as BIF or XMLBIF.</source>
        <extracomment>%1 is a format, such as Netica</extracomment>
        <translation>这是 %1 格式的网络，无法读取。请将它存成 BIF 或 XMLBIF。</translation>
    </message>
    <message>
        <source>Either “%1” or “%2” could be the class. Choose one (--class).</source>
        <translation>“%1”和“%2”都可能是类别。请选择一个（--class）。</translation>
    </message>
    <message>
        <source>“%1” was not read as numbers, because “%2” and “%3” are in different units.</source>
        <translation>“%1”未读成数值，因为“%2”与“%3”的单位不同。</translation>
    </message>
    <message>
        <source>Spellings of one value were merged: %1.</source>
        <translation>已合并同一个值的不同写法：%1。</translation>
    </message>
    <message>
        <source>Each row starts with a number or name that has no heading. These were left out.</source>
        <translation>每一行开头都有一个没有标题的编号或名称，已将它们略过。</translation>
    </message>
    <message>
        <source>The sheet’s merged cells overlap. Open it in your spreadsheet program and save it again.</source>
        <translation>工作表中的合并单元格互相重叠。请用电子表格程序打开后重新保存。</translation>
    </message>
    <message>
        <source>Rows that sum up the others are switched off: %1.</source>
        <translation>已停用汇总其他数据的行：%1。</translation>
    </message>
    <message>
        <source>Rows that repeat the column names are switched off: %1.</source>
        <translation>已停用重复列名的行：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) that the sheet hides or filters out are switched off.</source>
        <translation>
            <numerusform>已停用工作表隐藏或筛选掉的 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns that the sheet hides are switched off: %1.</source>
        <translation>已停用工作表隐藏的列：%1。</translation>
    </message>
    <message>
        <source>Remarks beside the table are switched off: %1.</source>
        <translation>已停用表格旁的附注：%1。</translation>
    </message>
    <message>
        <source>Columns that the file marks as no attributes are switched off: %1.</source>
        <translation>已停用文件标示为非属性的列：%1。</translation>
    </message>
    <message>
        <source>“%1” is said to have %2 states, but %3 are listed. Put commas between them.</source>
        <translation>“%1”声明有 %2 个状态，却列出了 %3 个。请用逗号分隔。</translation>
    </message>
    <message>
        <source>This format cannot hold the declared values that no row uses, in: %1.</source>
        <translation>此格式无法保留没有任何行使用的已声明取值，涉及：%1。</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were read as one row, because a quote (&quot;) opens in the first and closes in the last. If they are several rows, remove those quotes.</source>
        <translation>第 %1 到 %2 行被读成一行数据，因为引号（&quot;）从第一行开始，到最后一行才结束。如果它们是多行数据，请删除这些引号。</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>内容不完整</translation>
    </message>
    <message>
        <source>This is an Office document, not a workbook. Copy the table in it and paste it.</source>
        <translation>这是 Office 文档，不是工作簿。请复制其中的表格后粘贴。</translation>
    </message>
    <message>
        <source>The workbook has a password. Open it in your spreadsheet program and save it without one.</source>
        <translation>工作簿设有密码。请用电子表格程序打开，再存成没有密码的文件。</translation>
    </message>
    <message>
        <source>This is a Numbers or .xlsb file. Open it in your spreadsheet program and save it as .xlsx or CSV.</source>
        <translation>这是 Numbers 或 .xlsb 文件。请用电子表格程序打开，再存成 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>The workbook could not be written: %1.</source>
        <translation>无法写入工作簿：%1。</translation>
    </message>
    <message>
        <source>A sheet holds at most %L1 rows. Write CSV instead.</source>
        <translation>工作表最多只能容纳 %L1 行。请改写成 CSV。</translation>
    </message>
    <message>
        <source>A sheet’s cell holds at most %L1 characters, and one in row %2 has more. Write CSV instead.</source>
        <translation>工作表的单元格最多只能容纳 %L1 个字符，而第 %2 行有一格超过了。请改写成 CSV。</translation>
    </message>
    <message>
        <source>This workbook is from Excel 95 or before. Open it in your spreadsheet program and save it as .xlsx.</source>
        <translation>这个工作簿来自 Excel 95 或更早的版本。请用电子表格程序打开，再存成 .xlsx。</translation>
    </message>
    <message>
        <source>its sheets overlap</source>
        <translation>其中的工作表互相重叠</translation>
    </message>
    <message>
        <source>A billionth of the largest column’s variance is added to every variance.</source>
        <translation>每个方差都再加上各列中最大方差的十亿分之一。</translation>
    </message>
    <message>
        <source>This row looks rounded, so it is scaled to add up to 1.</source>
        <translation>这一行看来经过四舍五入，因此按比例调整为总和 1。</translation>
    </message>
    <message>
        <source>%1 holds per cents, so write “%2” with its per cent sign.</source>
        <translation>%1 是百分比，请为“%2”加上百分号。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounded row(s) were scaled to add up to 1, such as %1, whose sum is %2.</source>
        <translation>
            <numerusform>已将 %Ln 行四舍五入过的概率按比例调整为总和 1，例如 %1，原总和为 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) hold ε and so add up to more than 1, which a network’s own table cannot. They were scaled down, by %1 of their values at most, so answers will differ from the classifier’s. Laplace’s rule avoids this.</source>
        <translation>
            <numerusform>有 %Ln 行含有 ε，总和因而大于 1，而网络自己的概率表不允许如此。这些行已按比例缩小，幅度最多为原值的 %1，因此答案会与分类器的不同。改用拉普拉斯平滑即可避免。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tool does not accept a value that the table lacks, as this case has.</source>
        <translation>这个新样本含有表中没有的值，该工具不接受这样的值。</translation>
    </message>
    <message>
        <source>scikit-learn adds 1 to every count except those of the priors, divides a variance by n, and adds a billionth of the largest column’s variance to each.</source>
        <translation>scikit-learn 将先验概率以外的每个频数加 1，方差除以 n，并各加上各列中最大方差的十亿分之一。</translation>
    </message>
    <message>
        <source>scikit-learn knows only the values that some row has, so it leaves a declared one out of V.</source>
        <translation>scikit-learn 只认得数据中出现过的取值，因此不会把仅声明的取值算进 V。</translation>
    </message>
    <message>
        <source>Deviation as in sci&amp;kit-learn</source>
        <translation>scikit-learn 的标准差(&amp;K)</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1”.

Keep Both saves your version as “%2”. Replace erases the other changes.</source>
        <translation>另一个窗口或程序已变更“%1”。

“两者都保留”会将您的版本存成“%2”；“替换”会抹去对方的变更。</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>两者都保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Include the Teacher’s &amp;Note</source>
        <translation>附上教师的备注(&amp;N)</translation>
    </message>
    <message>
        <source>Give --output a file that ends in one of %1.</source>
        <translation>请给 --output 一个扩展名为 %1 之一的文件。</translation>
    </message>
    <message>
        <source>The file to write, ending in one of %1.</source>
        <translation>要写入的文件，扩展名为 %1 之一。</translation>
    </message>
    <message>
        <source>“%1” is not a format. Use one of %2.</source>
        <translation>“%1”不是一种格式。请使用 %2 之一。</translation>
    </message>
    <message>
        <source>“.%1” does not tell the format. Add --format with one of %2.</source>
        <translation>无法由“.%1”判断格式。请加上 --format，取值为 %2 之一。</translation>
    </message>
    <message>
        <source>One of %1. Else the extension of --output tells.</source>
        <translation>%1 之一。未指定时由 --output 的扩展名决定。</translation>
    </message>
    <message>
        <source>A factor is missing.</source>
        <translation>少了一个因子。</translation>
    </message>
    <message>
        <source>You multiplied the terms. Only one of them can hold at a time, so add them.</source>
        <translation>你把各项相乘了。它们同一时间只有一个成立，所以要相加。</translation>
    </message>
    <message>
        <source>A term of the sum is missing.</source>
        <translation>求和时少了一项。</translation>
    </message>
    <message>
        <source>You divided by the other scores only. The sum includes this one too.</source>
        <translation>你只除以了其他得分。总和也包括这一个。</translation>
    </message>
    <message>
        <source>More digits, please. Keep them as you work and round at the end, or type the calculation.</source>
        <translation>请多写几位有效数字。计算中保留位数，最后再四舍五入，或者直接输入算式。</translation>
    </message>
    <message>
        <source>More than one slip gives that number. %1</source>
        <translation>不止一种错误会得出这个数。%1</translation>
    </message>
    <message>
        <source>Type a number or a calculation, such as 1/4, 25% or 0.5 * 0.5. For ε, type e, as in 1/4 e.</source>
        <translation>请输入数或算式，例如 1/4、25% 或 0.5 * 0.5。ε 用 e 表示，例如 1/4 e。</translation>
    </message>
    <message>
        <source>Type a number or a calculation, such as 1/4, 25% or 0.5 * 0.5.</source>
        <translation>请输入数或算式，例如 1/4、25% 或 0.5 * 0.5。</translation>
    </message>
    <message>
        <source>Steps %1 to %2 are not shown. They go like those before.</source>
        <translation>第 %1 至 %2 步未列出，做法与前面相同。</translation>
    </message>
    <message>
        <source>Excel Workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>%1 was not saved. To choose a format, end the name with one of %2.</source>
        <translation>%1 未保存。请以 %2 之一作为扩展名来选择格式。</translation>
    </message>
    <message>
        <source>That is the plain average of precision and recall. F1 is their harmonic mean.</source>
        <translation>那是精确率和召回率的算术平均。F1 是它们的调和平均。</translation>
    </message>
    <message>
        <source>The measures of %1</source>
        <translation>%1 的各项指标</translation>
    </message>
    <message>
        <source>In this lesson a zero is not left as a zero. Look at the rule for zero counts.</source>
        <translation>在本课件中，零不会保持为零。请看零频数的规则。</translation>
    </message>
    <message>
        <source>%1 is a number, so each class gets a bell curve. Its centre μ is the mean of the class’s numbers, and its variance σ² comes from their squared distances from μ.</source>
        <translation>%1 是数值，所以每个类别有一条正态曲线。它的中心 μ 是该类别各数的均值，方差 σ² 来自各数与 μ 之差的平方。</translation>
    </message>
    <message>
        <source>The squares are divided by n − 1.</source>
        <translation>平方和除以 n − 1。</translation>
    </message>
    <message>
        <source>The squares are divided by n.</source>
        <translation>平方和除以 n。</translation>
    </message>
    <message>
        <source>That is the sum. Divide it by how many numbers there are.</source>
        <translation>那是总和。请再除以数的个数。</translation>
    </message>
    <message>
        <source>That is the mean of the whole column. Use only the %1 rows.</source>
        <translation>那是整列的均值。只用 %1 的行。</translation>
    </message>
    <message>
        <source>A mean divides by n. Only a variance may divide by n − 1.</source>
        <translation>均值要除以 n。只有方差才可能除以 n − 1。</translation>
    </message>
    <message>
        <source>Add up the %1 of the %2 rows, and divide by how many they are.</source>
        <translation>把 %2 各行的 %1 加起来，再除以行数。</translation>
    </message>
    <message>
        <source>The numbers are in the shaded cells.</source>
        <translation>这些数在有底色的单元格中。</translation>
    </message>
    <message>
        <source>What is the mean of %1, given %2?</source>
        <translation>给定 %2，%1 的均值是多少？</translation>
    </message>
    <message>
        <source>What is the variance of %1, given %2?</source>
        <translation>给定 %2，%1 的方差是多少？</translation>
    </message>
    <message>
        <source>That is the deviation σ. The variance is its square.</source>
        <translation>那是标准差 σ。方差是它的平方。</translation>
    </message>
    <message>
        <source>That is the sum of the squares, not divided yet.</source>
        <translation>那是平方和，还没有做除法。</translation>
    </message>
    <message>
        <source>Square each number’s distance from the mean, add the squares, and divide by n − 1.</source>
        <translation>把每个数与均值之差平方，相加，再除以 n − 1。</translation>
    </message>
    <message>
        <source>Square each number’s distance from the mean, add the squares, and divide by n.</source>
        <translation>把每个数与均值之差平方，相加，再除以 n。</translation>
    </message>
    <message>
        <source>Mean and variance of %1</source>
        <translation>%1 的均值与方差</translation>
    </message>
    <message>
        <source>That takes the wrong column of %1. Check the state of %2.</source>
        <translation>你查错了 %1 的列。请核对 %2 的状态。</translation>
    </message>
    <message>
        <source>That takes the wrong row of %1. Check the state of %2.</source>
        <translation>你查错了 %1 的行。请核对 %2 的状态。</translation>
    </message>
    <message>
        <source>That divides by the rows of one event. Divide by all the rows.</source>
        <translation>那是除以其中一个事件的行数。请除以总行数。</translation>
    </message>
    <message>
        <source>You added the two events. Count the rows in which both hold.</source>
        <translation>你把两个事件相加了。请数两者都成立的行。</translation>
    </message>
    <message>
        <source>That is the share of the rows in which it does not hold.</source>
        <translation>那是它不成立的行所占的比例。</translation>
    </message>
    <message>
        <source>You added the likelihoods alone. Multiply each by the probability of its part.</source>
        <translation>你只把似然相加了。每个似然都要乘以它那一部分的概率。</translation>
    </message>
    <message>
        <source>That is only the top. Divide it by P(B).</source>
        <translation>那只是分子。请再除以 P(B)。</translation>
    </message>
    <message>
        <source>That is P(B | A), the other way round. It leaves out the base rate, P(A).</source>
        <translation>那是 P(B | A)，方向反了。它忽略了基础比率 P(A)。</translation>
    </message>
    <message>
        <source>odds</source>
        <translation>几率</translation>
    </message>
    <message>
        <source>%4 has probability 0 for %2, so there is no ratio. Nothing can outweigh a zero.</source>
        <translation>%4 在 %2 中的概率为 0，所以没有比值。零是任何证据都抵消不了的。</translation>
    </message>
    <message>
        <source>Odds compare two classes by dividing. Before we look at the case, %1 is %3 times as probable as %2.</source>
        <translation>几率用除法比较两个类别。在看新样本之前，%1 的概率是 %2 的 %3 倍。</translation>
    </message>
    <message>
        <source>%4 is %3 times as likely for %1 as for %2. This likelihood ratio multiplies the odds.</source>
        <translation>%4 在 %1 中的可能性是在 %2 中的 %3 倍。几率要乘以这个似然比。</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Divide the upper line’s number by the lower line’s.</source>
        <translation>用上面一行的数除以下面一行的数。</translation>
    </message>
    <message>
        <source>What are the prior odds of %1 against %2?</source>
        <translation>%1 对 %2 的先验几率是多少？</translation>
    </message>
    <message>
        <source>What are the posterior odds of %1 against %2?</source>
        <translation>%1 对 %2 的后验几率是多少？</translation>
    </message>
    <message>
        <source>What is the likelihood ratio of %3, for %1 against %2?</source>
        <translation>%3 的似然比（%1 对 %2）是多少？</translation>
    </message>
    <message>
        <source>You left out the prior odds, which are the base rate.</source>
        <translation>你漏掉了先验几率，也就是基础比率。</translation>
    </message>
    <message>
        <source>You added the ratios. Multiply them.</source>
        <translation>你把比值相加了。应当相乘。</translation>
    </message>
    <message>
        <source>The prior odds</source>
        <translation>先验几率</translation>
    </message>
    <message>
        <source>The posterior odds</source>
        <translation>后验几率</translation>
    </message>
    <message>
        <source>The likelihood ratio of %1</source>
        <translation>%1 的似然比</translation>
    </message>
    <message>
        <source>Each line has a class’s prior, and then its likelihoods in that order.</source>
        <translation>每一行先是一个类别的先验概率，然后按上述顺序列出它的各个似然。</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>显示几率</translation>
    </message>
    <message>
        <source>Table as %1…</source>
        <extracomment>%1 is a format, such as CSV</extracomment>
        <translation>表格存为 %1…</translation>
    </message>
    <message>
        <source>A number or a calculation</source>
        <translation>数或算式</translation>
    </message>
    <message>
        <source>The column says how many rows each line stands for.</source>
        <translation>该列给出每一行代表多少行数据。</translation>
    </message>
    <message>
        <source>Each line stands for as many rows as “%1” says.</source>
        <translation>每一行代表“%1”所写的那么多行数据。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) have no usable count under “%1” and are left out, such as line %2.</source>
        <translation>
            <numerusform>有 %Ln 行在“%1”列没有可用的频数，未计入，例如第 %2 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>A row’s weight is read as its count, so it must be a whole number in braces, such as {3}.</source>
        <translation>行的权重会读作频数，所以必须是花括号中的整数，例如 {3}。</translation>
    </message>
    <message>
        <source>This format cannot mark the counts. Choose Holds Counts for “%1” again when you open the file.</source>
        <translation>此格式无法标记频数列。打开文件时请再次为“%1”选择“内容为频数”。</translation>
    </message>
    <message>
        <source>“%1” cannot hold both the class and the counts.</source>
        <translation>“%1”不能既是类别列又是频数列。</translation>
    </message>
    <message>
        <source>“%1” is read as an attribute. If it says how many rows each line stands for, choose Holds Counts under its name (--counts).</source>
        <translation>“%1”被读作属性。如果它表示每一行代表多少行数据，请在列名下选择“内容为频数”（--counts）。</translation>
    </message>
    <message>
        <source>Counts may add up to %L1 at most.</source>
        <translation>频数之和最多为 %L1。</translation>
    </message>
    <message>
        <source>“%1” in row %2 of “%3” is not a count. Give a whole number from 0 to %4, or read the column as numbers (--number).</source>
        <translation>“%3”第 %2 行的“%1”不是频数。请给出 0 到 %4 的整数，或把该列读作数值（--number）。</translation>
    </message>
    <message>
        <source>“%1” holds the counts, so the case cannot give it.</source>
        <translation>“%1”是频数列，新样本不能给出它的值。</translation>
    </message>
    <message>
        <source>So many folds would take more than %L1 tests. Choose fewer, or leave one out.</source>
        <translation>这么多折需要超过 %L1 次测试。请减少折数，或改用留一法。</translation>
    </message>
    <message>
        <source>One of the rows that line %1 stands for is the case, so its count is 1 less.</source>
        <translation>第 %1 行所代表的数据中有一行是新样本，所以它的频数少了 1。</translation>
    </message>
    <message>
        <source>This is not a whole number from 0 up, so the line is left out.</source>
        <translation>这不是非负整数，所以这一行不计入。</translation>
    </message>
    <message>
        <source>count</source>
        <translation>频数</translation>
    </message>
    <message>
        <source>&amp;Holds Counts</source>
        <translation>内容为频数(&amp;H)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), written as %L1</source>
        <extracomment>%1 is a number of lines, which have counts</extracomment>
        <translation>
            <numerusform>%Ln 行数据，合写成 %L1 行</numerusform>
        </translation>
    </message>
    <message>
        <source>You have %1.</source>
        <translation>你已得到 %1。</translation>
    </message>
    <message>
        <source>That is the share of %1 in all the classes together. Given %2, only the %2 rows count.</source>
        <translation>那是 %1 在所有类别中合起来所占的比例。给定 %2，只算 %2 的行。</translation>
    </message>
    <message>
        <source>You counted the rows with an unknown cell in a column of the events. They are left out.</source>
        <translation>你把事件所用的列中有未知单元格的行也算进去了。这些行不计入。</translation>
    </message>
    <message>
        <source>That is only the upper line’s number. Divide it by the lower line’s.</source>
        <translation>那只是上面一行的数。请再除以下面一行的数。</translation>
    </message>
    <message>
        <source>What the lines are: rows, two-way, summary or probabilities.</source>
        <translation>各行的含义：rows、two-way、summary 或 probabilities。</translation>
    </message>
    <message>
        <source>The loss of choosing one class when another is true. Repeatable.</source>
        <translation>真实类别为另一类时，选择某一类的损失。可重复。</translation>
    </message>
    <message>
        <source>For text: counts (multinomial), presence (Bernoulli) or binary.</source>
        <translation>用于文本：counts（多项式）、presence（伯努利）或 binary。</translation>
    </message>
    <message>
        <source>This needs rows, and the lesson has only their totals or probabilities.</source>
        <translation>此操作需要逐行数据，而本课件只有合计数或概率。</translation>
    </message>
    <message>
        <source>--loss takes CHOSEN|TRUE=L, but “%1” has no “|”.</source>
        <translation>--loss 的格式为 CHOSEN|TRUE=L，但“%1”中没有“|”。</translation>
    </message>
    <message>
        <source>A given probability is never smoothed, so the rule for zeros is not used.</source>
        <translation>给定的概率不作平滑，因此不使用零频数规则。</translation>
    </message>
    <message>
        <source>--or widens an --event or a --given, and must come after one.</source>
        <translation>--or 用于放宽 --event 或 --given，必须跟在其后。</translation>
    </message>
    <message>
        <source>Give --independent twice, with no event. A third column goes after --within.</source>
        <translation>请给出两次 --independent，且不要给出事件。第三列写在 --within 之后。</translation>
    </message>
    <message>
        <source>Widens the --event or --given before it. Repeatable.</source>
        <translation>放宽它前面的 --event 或 --given。可重复。</translation>
    </message>
    <message>
        <source>One of two columns to check for independence. Repeatable.</source>
        <translation>要检验独立性的两列之一。可重复。</translation>
    </message>
    <message>
        <source>A third column that is given in that check.</source>
        <translation>该检验中作为条件的第三列。</translation>
    </message>
    <message>
        <source>Take the probabilities under “%1” as shares of %2 rows.</source>
        <translation>把“%1”下的概率看作 %2 行中所占的比例。</translation>
    </message>
    <message>
        <source>The probabilities are given, and are used as they stand.</source>
        <translation>概率是给定的，按原样使用。</translation>
    </message>
    <message>
        <source>A number brings the normal density with its class’s mean and deviation.</source>
        <translation>数值使用其类别的均值和标准差所确定的正态密度。</translation>
    </message>
    <message>
        <source>A word counts once in a text, however often it comes.</source>
        <translation>一个词在一段文本中无论出现多少次，都只计一次。</translation>
    </message>
    <message>
        <source>The probabilities add up to %1, so they are scaled to add up to 1.</source>
        <translation>概率之和为 %1，因此按比例缩放，使其和为 1。</translation>
    </message>
    <message>
        <source>Every score is 0: by these numbers the case cannot happen.</source>
        <translation>所有得分都是 0：按这些数值，该样本不可能出现。</translation>
    </message>
    <message>
        <source>%1 is observed more than %2 times, so it is left out.</source>
        <translation>%1 的观测超过 %2 次，因此未使用。</translation>
    </message>
    <message>
        <source>Not every class has a likelihood for %1 = %2, so it is left out.</source>
        <translation>并非每个类别都有 %1 = %2 的似然，因此未使用。</translation>
    </message>
    <message>
        <source>%1 takes a number above 0, not “%2”.</source>
        <translation>%1 应为大于 0 的数，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from 0 up, not “%2”.</source>
        <translation>%1 应为非负整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 takes at most 15 decimal places, and “%2” has more.</source>
        <translation>%1 最多只能有 15 位小数，而“%2”超出了。</translation>
    </message>
    <message>
        <source>The priors of %1 add up to %2, and must add up to 1.</source>
        <translation>%1 的先验概率之和为 %2，但必须等于 1。</translation>
    </message>
    <message>
        <source>The counts of %1 for %2 add up to %3, which is more than its total of %4.</source>
        <translation>%2 中 %1 的频数之和为 %3，超过了其合计 %4。</translation>
    </message>
    <message>
        <source>The likelihoods of %1 for %2 add up to %3, which is more than 1.</source>
        <translation>%2 下 %1 的似然之和为 %3，超过了 1。</translation>
    </message>
    <message>
        <source>A table without rows can have at most %L1 numbers.</source>
        <translation>没有逐行数据的表最多只能有 %L1 个数。</translation>
    </message>
    <message>
        <source>Type %1, the total of that class.</source>
        <translation>请输入 %1，即该类别的合计。</translation>
    </message>
    <message>
        <source>Type the prior %1, as 0.25, 1/4 or 25%. The last prior fills itself in.</source>
        <translation>请输入先验概率 %1，如 0.25、1/4 或 25%。最后一个先验概率会自动补上。</translation>
    </message>
    <message>
        <source>Name the classes in the first line of the table, and type a number under each.</source>
        <translation>请在表的第一行写出各类别，并在每个类别下输入一个数。</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Most who test positive are healthy, because the ill are so few.</source>
        <translation>患病者很少，所以多数阳性者其实是健康的。</translation>
    </message>
    <message>
        <source>The rates are those of Gigerenzer and others, “Helping doctors and patients make sense of health statistics” (2007).</source>
        <translation>各比率取自 Gigerenzer 等，“Helping doctors and patients make sense of health statistics”（2007）。</translation>
    </message>
    <message>
        <source>A good test comes back positive, and yet the patient is ill with only 9.17%. The crowd shows why. Try this: select the prior of ill and slide it to 10%, and the answer becomes 52.6%.</source>
        <translation>一项不错的检测呈阳性，但患病概率只有 9.17%。人群图说明了原因。试一试：选中 ill 的先验概率并滑到 10%，答案变为 52.6%。</translation>
    </message>
    <message>
        <source>Three factories (Sheng and others)</source>
        <translation>三家工厂（盛骤等）</translation>
    </message>
    <message>
        <source>Total probability and Bayes’ rule, with three hypotheses.</source>
        <translation>三个假设下的全概率公式与贝叶斯公式。</translation>
    </message>
    <message>
        <source>Sheng Zhou, Xie Shiqian and Pan Chengyi, Probability and Statistics (盛骤等《概率论与数理统计》).</source>
        <translation>盛骤、谢式千、潘承毅《概率论与数理统计》。</translation>
    </message>
    <message>
        <source>A part from the store is faulty. Who made it? B works best, but supplies so much that it is the likeliest, with 64%. Try this: observe a sound part instead, and B has 80.2%.</source>
        <translation>仓库里的一个零件是次品，它出自哪家？B 的质量最好，但供货最多，因而最有可能，概率为 64%。试一试：改为观测到合格品，B 的概率为 80.2%。</translation>
    </message>
    <message>
        <source>The taxis (Tversky and Kahneman)</source>
        <translation>出租车（Tversky 与 Kahneman）</translation>
    </message>
    <message>
        <source>A reliable witness is outweighed by the base rate.</source>
        <translation>可靠的证人也敌不过基础比率。</translation>
    </message>
    <message>
        <source>Tversky and Kahneman, “Evidential impact of base rates” (1982).</source>
        <translation>Tversky 与 Kahneman，“Evidential impact of base rates”（1982）。</translation>
    </message>
    <message>
        <source>A witness who names colours rightly four times in five says that the taxi was blue. Green taxis are so common that blue has only 41.4%. Try this: let a second witness say blue, and it has 73.8%.</source>
        <translation>一位五次中有四次能认对颜色的证人说出租车是蓝色的。绿色出租车太多了，所以 blue 只有 41.4%。试一试：让第二位证人也说 blue，概率变为 73.8%。</translation>
    </message>
    <message>
        <source>Monty Hall</source>
        <translation>三门问题</translation>
    </message>
    <message>
        <source>What the host could have done is evidence too.</source>
        <translation>主持人本来还能怎么做，也是证据。</translation>
    </message>
    <message>
        <source>Selvin, letters to The American Statistician (1975).</source>
        <translation>Selvin 致 The American Statistician 的信（1975）。</translation>
    </message>
    <message>
        <source>You pick door 1. The host, who never shows the car, opens door 3. He had no choice if the car is behind door 2, so that door now has 2/3, and you should switch.</source>
        <translation>你选了 1 号门。从不露出汽车的主持人打开了 3 号门。若车在 2 号门后，他别无选择，所以这扇门现在有 2/3 的概率，你应该换门。</translation>
    </message>
    <message>
        <source>A second test (Mitchell)</source>
        <translation>第二次检测（Mitchell）</translation>
    </message>
    <message>
        <source>The first posterior is the second prior.</source>
        <translation>第一次的后验概率就是第二次的先验概率。</translation>
    </message>
    <message>
        <source>Mitchell, Machine Learning, exercise 6.1.</source>
        <translation>Mitchell《Machine Learning》习题 6.1。</translation>
    </message>
    <message>
        <source>One positive test raises cancer from 0.8% to 20.9%, and a second, independent one to 89.6%. Try this: make the second test negative, and it falls to 0.54%.</source>
        <translation>一次阳性使 cancer 从 0.8% 升到 20.9%，再一次独立的阳性使它升到 89.6%。试一试：把第二次改为 negative，它降到 0.54%。</translation>
    </message>
    <message>
        <source>Five bags of sweets (Russell and Norvig)</source>
        <translation>五袋糖果（Russell 与 Norvig）</translation>
    </message>
    <message>
        <source>Beliefs follow the evidence, draw by draw.</source>
        <translation>每抽一次，信念就随证据更新一次。</translation>
    </message>
    <message>
        <source>The five kinds of bag look alike and hold different mixes. Five cherries in a row make the bag of nothing but cherries the favourite. One lime then rules it out, and leaves h2 with 65.0%.</source>
        <translation>五种袋子外观相同，糖果的比例不同。连续五颗 cherry 使全是樱桃味的那袋领先。随后一颗 lime 就排除了它，h2 的概率为 65.0%。</translation>
    </message>
    <message>
        <source>A two-way table</source>
        <translation>列联表</translation>
    </message>
    <message>
        <source>Joint and conditional probabilities, read off four counts.</source>
        <translation>从四个频数读出联合概率与条件概率。</translation>
    </message>
    <message>
        <source>In this made-up survey 30 of the 100 smokers have cancer, and 40 of all the 300 people. Try this: choose Independence, and check the four cells one by one.</source>
        <translation>在这项虚构的调查中，100 名吸烟者里有 30 人患癌，全部 300 人里有 40 人患癌。试一试：选择“独立性”，逐格检验这四个单元格。</translation>
    </message>
    <message>
        <source>At the dentist (Russell and Norvig)</source>
        <translation>看牙医（Russell 与 Norvig）</translation>
    </message>
    <message>
        <source>A joint table answers every question about its variables.</source>
        <translation>联合分布表能回答关于其变量的任何问题。</translation>
    </message>
    <message>
        <source>Given toothache, a cavity has 0.6. Try this: add “or Catch = yes” to event B, and it has 6/13. Or choose Independence: Toothache and Catch are independent once Cavity is given.</source>
        <translation>已知牙痛，有龋洞的概率为 0.6。试一试：给事件 B 加上“或 Catch = yes”，概率变为 6/13。或者选择“独立性”：给定 Cavity 后，Toothache 与 Catch 相互独立。</translation>
    </message>
    <message>
        <source>Staff by counts (Han and Kamber)</source>
        <translation>按频数给出的员工表（Han 与 Kamber）</translation>
    </message>
    <message>
        <source>Eleven lines stand for 165 people.</source>
        <translation>十一行代表 165 个人。</translation>
    </message>
    <message>
        <source>Han and Kamber, Data Mining, exercise 8.7.</source>
        <translation>Han 与 Kamber《Data Mining》习题 8.7。</translation>
    </message>
    <message>
        <source>From Han and Kamber, Data Mining. Each line stands for as many people as its count says. No senior is aged 26-30, so Laplace smoothing is on, and junior wins with 95.07%.</source>
        <translation>取自 Han 与 Kamber《Data Mining》。每行代表的人数由 count 给出。没有 senior 的年龄在 26-30，因此启用了拉普拉斯平滑，junior 以 95.07% 胜出。</translation>
    </message>
    <message>
        <source>A thousand fruit</source>
        <translation>一千个水果</translation>
    </message>
    <message>
        <source>A summary by class is all that naive Bayes needs.</source>
        <translation>朴素贝叶斯只需要按类别的汇总。</translation>
    </message>
    <message>
        <source>The counts are from the Stack Overflow question “A simple explanation of Naive Bayes Classification”.</source>
        <translation>频数取自 Stack Overflow 上的问题“A simple explanation of Naive Bayes Classification”。</translation>
    </message>
    <message>
        <source>A long, sweet, yellow fruit scores 0.252 as a banana, 0 as an orange and 0.01875 as another kind. The rows are not needed, only how many of each class have each feature.</source>
        <translation>又长又甜的黄色水果，作为香蕉得 0.252，作为橙子得 0，作为其他水果得 0.01875。不需要逐行数据，只需知道每个类别中有多少个具有各项特征。</translation>
    </message>
    <message>
        <source>Given word likelihoods (Jurafsky and Martin)</source>
        <translation>给定的词似然（Jurafsky 与 Martin）</translation>
    </message>
    <message>
        <source>Each word is one more observation.</source>
        <translation>每个词都是一次新的观测。</translation>
    </message>
    <message>
        <source>Jurafsky and Martin, Speech and Language Processing.</source>
        <translation>Jurafsky 与 Martin《Speech and Language Processing》。</translation>
    </message>
    <message>
        <source>From Jurafsky and Martin. The table has only the five words of the review, so its likelihoods add up to less than 1. In spite of “like”, neg wins with 61.9%.</source>
        <translation>取自 Jurafsky 与 Martin。表中只有这条影评的五个词，所以似然之和小于 1。尽管有“like”，neg 仍以 61.9% 胜出。</translation>
    </message>
    <message>
        <source>Each word once (Jurafsky and Martin)</source>
        <translation>每词只计一次（Jurafsky 与 Martin）</translation>
    </message>
    <message>
        <source>Binary counts and full counts disagree on one review.</source>
        <translation>二值计数与完整计数对同一条影评的判断不同。</translation>
    </message>
    <message>
        <source>From Jurafsky and Martin. With each word counted once in a text, neg wins with 58.5%. Try this: choose word counts in Lesson › Estimates, and pos wins.</source>
        <translation>取自 Jurafsky 与 Martin。每个词在一段文本中只计一次时，neg 以 58.5% 胜出。试一试：在“课件 › 估计方法”中改用词频，则 pos 胜出。</translation>
    </message>
    <message>
        <source>The least risk (Bian and Zhang)</source>
        <translation>最小风险（边肇祺、张学工）</translation>
    </message>
    <message>
        <source>When a miss is costly, the less likely class is the better choice.</source>
        <translation>漏诊代价高时，可能性较小的类别才是更好的选择。</translation>
    </message>
    <message>
        <source>Bian Zhaoqi and Zhang Xuegong, Pattern Recognition (边肇祺、张学工《模式识别》).</source>
        <translation>边肇祺、张学工《模式识别》。</translation>
    </message>
    <message>
        <source>The cell is probably normal, with 9/11. But a miss costs 6 and a false alarm 1, so calling it normal risks 12/11, and calling it abnormal only 9/11.</source>
        <translation>这个细胞多半正常，概率为 9/11。但漏诊的损失是 6，误报的损失是 1，所以判为 normal 的风险是 12/11，判为 abnormal 只有 9/11。</translation>
    </message>
    <message>
        <source>ARFF holds rows, and this lesson has none. Write it as .csv, .xlsx or .bayes.</source>
        <translation>ARFF 保存的是逐行数据，而本课件没有。请写为 .csv、.xlsx 或 .bayes。</translation>
    </message>
    <message>
        <source>This table has no rows, so its class and the kinds of its columns cannot be chosen.</source>
        <translation>此表没有逐行数据，因此不能选择类别列和各列的类型。</translation>
    </message>
    <message>
        <source>The probabilities under “%1” add up to %2, and those of a joint table must add up to 1. Mend them, or read the column as numbers (--number).</source>
        <translation>“%1”下的概率之和为 %2，而联合分布表的概率之和必须为 1。请改正，或把该列按数值读取（--number）。</translation>
    </message>
    <message>
        <source>This is a joint table: “%1” has the probability of each line.</source>
        <translation>这是联合分布表：“%1”是每一行的概率。</translation>
    </message>
    <message>
        <source>“%1” in row %2 of “%3” is not a probability of up to 12 decimal places.</source>
        <translation>“%3”第 %2 行的“%1”不是小数位数不超过 12 的概率。</translation>
    </message>
    <message>
        <source>Two columns are about “%1” in the same way. Rename or remove one.</source>
        <translation>有两列以相同方式描述“%1”。请重命名或删除其中一列。</translation>
    </message>
    <message>
        <source>The table has no number for %1.</source>
        <translation>表中缺少 %1 的数值。</translation>
    </message>
    <message>
        <source>Read as a Bayes table: a line for each hypothesis, with its prior and likelihoods.</source>
        <translation>已按贝叶斯表读取：每个假设一行，含先验概率和似然。</translation>
    </message>
    <message>
        <source>These columns are worked out afresh, and not read: %1.</source>
        <translation>这些列会重新计算，因此未读取：%1。</translation>
    </message>
    <message>
        <source>The total of “%1” is given as %2, but its cells add up to %3. Mend it, or choose another reading (--table).</source>
        <translation>“%1”的合计写为 %2，但各单元格之和为 %3。请改正，或选择其他读法（--table）。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行变量</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列变量</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>频数</translation>
    </message>
    <message>
        <source>A two-way table has up to %1 lines and columns, each with a name of its own.</source>
        <translation>列联表最多有 %1 行和同样多的列，且名称各不相同。</translation>
    </message>
    <message>
        <source>That reading needs a small table with a line of headings, and a different name at the start of each line.</source>
        <translation>这种读法需要一张带表头的小表，且每行开头的名称各不相同。</translation>
    </message>
    <message>
        <source>Read as a two-way table: each cell counts the cases that have both values.</source>
        <translation>已按列联表读取：每个单元格是同时具有两个取值的样本数。</translation>
    </message>
    <message>
        <source>Read as a summary by class: each cell counts the cases of that class with “yes”, out of the total at the end.</source>
        <translation>已按类别汇总读取：每个单元格是该类别中取“yes”的样本数，行末是合计。</translation>
    </message>
    <message>
        <source>Losses can be set for at most %1 classes.</source>
        <translation>最多只能为 %1 个类别设置损失。</translation>
    </message>
    <message>
        <source>There is no class “%1”. The classes are: %2.</source>
        <translation>没有类别“%1”。现有类别：%2。</translation>
    </message>
    <message>
        <source>The loss of choosing %1 when %2 is true must be a number from 0 up, not “%3”.</source>
        <translation>真实类别为 %2 时选择 %1 的损失必须是非负数，而不是“%3”。</translation>
    </message>
    <message>
        <source>Set the losses</source>
        <translation>设置损失</translation>
    </message>
    <message>
        <source>“%1” has a value “%2” already.</source>
        <translation>“%1”已有取值“%2”。</translation>
    </message>
    <message>
        <source>The words of “%1” cannot be typed as a table. Switch that column off first.</source>
        <translation>“%1”中的词无法写成表格。请先停用该列。</translation>
    </message>
    <message>
        <source>Two values of “%1” are spelt nearly alike. Rename one of them first.</source>
        <translation>“%1”有两个取值的写法几乎相同。请先重命名其中一个。</translation>
    </message>
    <message>
        <source>Name a class</source>
        <translation>命名类别</translation>
    </message>
    <message>
        <source>Name an attribute</source>
        <translation>命名属性</translation>
    </message>
    <message>
        <source>Name a value</source>
        <translation>命名取值</translation>
    </message>
    <message>
        <source>“%1” is a number, so its lines are “mean” and then “variance” or “sd”.</source>
        <translation>“%1”是数值，所以它的两行是“均值”以及“方差”或“标准差”。</translation>
    </message>
    <message>
        <source>Change a given number</source>
        <translation>更改给定的数值</translation>
    </message>
    <message>
        <source>Turn into given probabilities</source>
        <translation>转为给定概率</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>yes</source>
        <comment>a value</comment>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <comment>a value</comment>
        <translation>否</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Test</source>
        <comment>for an illness</comment>
        <translation>检测</translation>
    </message>
    <message>
        <source>An arc between attributes is counted from rows, and this lesson has none. Choose Build by Hand to type its table.</source>
        <translation>属性之间的边要从逐行数据中统计，而本课件没有。请选择“手动创建”，再输入它的表。</translation>
    </message>
    <message>
        <source>Leave out the totals. They are added up for you.</source>
        <translation>不必输入合计，它们会自动算出。</translation>
    </message>
    <message>
        <source>Testing needs rows to classify, and this lesson has only their totals or probabilities.</source>
        <translation>测试需要可供分类的逐行数据，而本课件只有合计数或概率。</translation>
    </message>
    <message>
        <source>The table gives the priors and the likelihoods. Use them to predict %1 for the new case x, which has the marked values.</source>
        <translation>表中给出了先验概率和似然。请用它们预测新样本 x 的 %1，x 的取值已标出。</translation>
    </message>
    <message>
        <source>The table gives the likelihood of %1 for each class.</source>
        <translation>表中给出了各类别下 %1 的似然。</translation>
    </message>
    <message>
        <source>None is higher than the %2 for %1.</source>
        <translation>最高的是 %1 的 %2。</translation>
    </message>
    <message>
        <source>Here μ = %1 and σ = %2. The density is exp(−(x − μ)²/(2σ²))/(σ √(2π)).</source>
        <translation>这里 μ = %1，σ = %2。密度为 exp(−(x − μ)²/(2σ²))/(σ √(2π))。</translation>
    </message>
    <message>
        <source>Read it off the table. An empty cell has what the others lack of 1.</source>
        <translation>从表中读出即可。空单元格等于 1 减去其余各项。</translation>
    </message>
    <message>
        <source>Choose by least risk</source>
        <translation>按最小风险决策</translation>
    </message>
    <message>
        <source>Which %1 is the most probable, now that we have seen x? We look for the class C with the highest P(C | x), from the given probabilities.</source>
        <translation>观测到 x 之后，哪个 %1 最有可能？我们根据给定的概率，寻找 P(C | x) 最高的类别 C。</translation>
    </message>
    <message>
        <source>We assume that once %1 is known, one observation says nothing about another. Then P(x | C) is a product, with one factor for each.</source>
        <translation>我们假设在已知 %1 时，各次观测互不提供信息。于是 P(x | C) 是一个乘积，每次观测一个因子。</translation>
    </message>
    <message>
        <source>That takes %1 free parameters, against %2 for the full joint.</source>
        <translation>这只需 %1 个自由参数，而完整的联合分布需要 %2 个。</translation>
    </message>
    <message>
        <source>The priors say how probable each %1 is before we look at the case. Here they are given.</source>
        <translation>先验概率表示在看到样本之前各个 %1 的可能性。这里它们是给定的。</translation>
    </message>
    <message>
        <source>Those are the losses when this class is true. Take the losses of choosing it.</source>
        <translation>那是真实类别为此类时的损失。应取选择此类时的损失。</translation>
    </message>
    <message>
        <source>You weighed the losses by the scores. Use the posteriors.</source>
        <translation>你用得分给损失加权了。应使用后验概率。</translation>
    </message>
    <message>
        <source>Mistakes differ in cost. The risk R of a choice is its loss under each class, weighed by that class’s posterior.</source>
        <translation>不同错误的代价不同。一个选择的风险 R，是它在各类别下的损失按该类别的后验概率加权之和。</translation>
    </message>
    <message>
        <source>%1 shares the least risk with another class.</source>
        <translation>%1 与另一类别并列风险最小。</translation>
    </message>
    <message>
        <source>%1 has the least risk, so we choose it.</source>
        <translation>%1 的风险最小，所以选它。</translation>
    </message>
    <message>
        <source>%1 has the least risk, so we choose it, although %2 is likelier.</source>
        <translation>虽然 %2 更有可能，但 %1 的风险最小，所以选它。</translation>
    </message>
    <message>
        <source>Loss of choosing</source>
        <translation>选择的损失</translation>
    </message>
    <message>
        <source>You counted the rows in which both hold twice. Take them away once.</source>
        <translation>两者都成立的行被你数了两次。应减去一次。</translation>
    </message>
    <message>
        <source>“Or” takes in the rows of either condition. Adding the two counts the rows with both twice, so those are taken away once.</source>
        <translation>“或”包含满足任一条件的行。两者相加时，同时满足的行被数了两次，所以要减去一次。</translation>
    </message>
    <message>
        <source>Add the first two, and take away the third.</source>
        <translation>前两项相加，再减去第三项。</translation>
    </message>
    <message>
        <source>That leaves out the base rate: the prior of %1 is %2.</source>
        <translation>这忽略了基础比率：%1 的先验概率是 %2。</translation>
    </message>
    <message>
        <source>That is the likelihood, the other way round.</source>
        <translation>那是似然，方向反了。</translation>
    </message>
    <message>
        <source>That is only the top. Divide it by the sum.</source>
        <translation>那只是分子。还要除以总和。</translation>
    </message>
    <message>
        <source>You divided by the other products only. Its own belongs in the sum too.</source>
        <translation>你只除以了其他乘积。它自己的乘积也应计入总和。</translation>
    </message>
    <message>
        <source>Choose what was observed.</source>
        <translation>请选择观测到的结果。</translation>
    </message>
    <message>
        <source>We observe %1. It can come about under each hypothesis: multiply that one’s prior by its likelihood.</source>
        <translation>我们观测到 %1。它在每个假设下都可能发生：把该假设的先验概率乘以似然。</translation>
    </message>
    <message>
        <source>Multiply the prior by the likelihood.</source>
        <translation>先验概率乘以似然。</translation>
    </message>
    <message>
        <source>Those are all the ways to %1, so their sum is its probability. This is the law of total probability.</source>
        <translation>这些就是得到 %1 的全部途径，所以它们的和就是它的概率。这就是全概率公式。</translation>
    </message>
    <message>
        <source>Add the products.</source>
        <translation>把各乘积相加。</translation>
    </message>
    <message>
        <source>Bayes’ rule: each posterior is that hypothesis’s share of the sum.</source>
        <translation>贝叶斯公式：每个后验概率就是该假设在总和中所占的比例。</translation>
    </message>
    <message>
        <source>Divide its product by the sum of all the products.</source>
        <translation>用它的乘积除以所有乘积之和。</translation>
    </message>
    <message>
        <source>Imagine %1 cases. Rounded to whole ones, %2 have %3, and the posteriors are about their shares of these.</source>
        <translation>设想有 %1 个样本。取整后有 %2 个满足 %3，后验概率约为各自在其中所占的比例。</translation>
    </message>
    <message>
        <source>Imagine %1 cases. Of them %2 have %3, and the posteriors are just their shares of these.</source>
        <translation>设想有 %1 个样本。其中 %2 个满足 %3，后验概率就是各自在其中所占的比例。</translation>
    </message>
    <message>
        <source>The last posteriors are the new priors. Now we observe %1, and use Bayes’ rule again.</source>
        <translation>上一步的后验概率成为新的先验概率。现在观测到 %1，再用一次贝叶斯公式。</translation>
    </message>
    <message>
        <source>By these numbers %1 cannot happen, so there is no posterior.</source>
        <translation>按这些数值，%1 不可能发生，所以没有后验概率。</translation>
    </message>
    <message>
        <source>It changes no belief.</source>
        <translation>它不改变任何信念。</translation>
    </message>
    <message>
        <source>It speaks most for %1, which goes from %2 to %3.</source>
        <translation>它最支持 %1，使其从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>Yet %1 is more probable.</source>
        <translation>但 %1 的可能性更大。</translation>
    </message>
    <message>
        <source>The priors</source>
        <translation>先验概率</translation>
    </message>
    <message>
        <source>Prior times likelihood</source>
        <translation>先验概率乘以似然</translation>
    </message>
    <message>
        <source>The same in whole numbers</source>
        <translation>改用整数来看</translation>
    </message>
    <message>
        <source>Observation %1: %2</source>
        <translation>第 %1 次观测：%2</translation>
    </message>
    <message>
        <source>This page shows up to %1 hypotheses. The Naive Bayes page takes more.</source>
        <translation>本页最多显示 %1 个假设。“朴素贝叶斯”页可以更多。</translation>
    </message>
    <message>
        <source>observations</source>
        <translation>观测次数</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>Beliefs and odds</source>
        <translation>信念与几率</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>The addition rule</source>
        <translation>加法公式</translation>
    </message>
    <message>
        <source>If they are independent, the probability of both is the product of the two.</source>
        <translation>若两者独立，同时发生的概率等于各自概率之积。</translation>
    </message>
    <message>
        <source>Count the rows in which both hold.</source>
        <translation>数一数两者都成立的行。</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>这里相等。</translation>
    </message>
    <message>
        <source>Here it is not.</source>
        <translation>这里不相等。</translation>
    </message>
    <message>
        <source>Every cell agrees, so %1 and %2 are independent given %3.</source>
        <translation>每一格都相等，所以给定 %3 时，%1 与 %2 独立。</translation>
    </message>
    <message>
        <source>Every cell agrees, so %1 and %2 are independent.</source>
        <translation>每一格都相等，所以 %1 与 %2 独立。</translation>
    </message>
    <message>
        <source>One cell that disagrees is enough, so %1 and %2 are not independent given %3.</source>
        <translation>有一格不相等就够了，所以给定 %3 时，%1 与 %2 不独立。</translation>
    </message>
    <message>
        <source>One cell that disagrees is enough, so %1 and %2 are not independent.</source>
        <translation>有一格不相等就够了，所以 %1 与 %2 不独立。</translation>
    </message>
    <message>
        <source>Independence is checked between different columns of categories or ranges, so “%1” cannot be one of them.</source>
        <translation>独立性只能在不同的分类型或区间列之间检验，所以不能使用“%1”。</translation>
    </message>
    <message>
        <source>These columns make %L1 cells, and at most %L2 are checked one by one.</source>
        <translation>这些列共有 %L1 格，而最多只能逐格检验 %L2 格。</translation>
    </message>
    <message>
        <source>Independent or not</source>
        <translation>是否独立</translation>
    </message>
    <message>
        <source>Both, against the product</source>
        <translation>联合概率与乘积</translation>
    </message>
    <message>
        <source>Both, against the product, given %1</source>
        <translation>给定 %1 时的联合概率与乘积</translation>
    </message>
    <message>
        <source>The table has the prior of each hypothesis, and under it the likelihoods.</source>
        <translation>表中是各假设的先验概率，其下是似然。</translation>
    </message>
    <message>
        <source>We observe, in this order: %1.</source>
        <translation>依次观测到：%1。</translation>
    </message>
    <message>
        <source>Independence</source>
        <translation>独立性</translation>
    </message>
    <message>
        <source>Fill in the table, or choose “Bayes’ rule”, which needs no rows.</source>
        <translation>请填写表格，或选择不需要逐行数据的“贝叶斯公式”。</translation>
    </message>
    <message>
        <source>Independence needs two columns of categories or ranges.</source>
        <translation>检验独立性需要两个分类型或区间列。</translation>
    </message>
    <message>
        <source>The observed parts alone: the posteriors</source>
        <translation>只看观测到的部分：后验概率</translation>
    </message>
    <message>
        <source>A crowd of %L1, rounded</source>
        <translation>%L1 个样本（已取整）</translation>
    </message>
    <message>
        <source>A crowd of %L1</source>
        <translation>%L1 个样本</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>likelihood</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>posterior</source>
        <translation>后验</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树状图</translation>
    </message>
    <message>
        <source>Each word once</source>
        <translation>每词只计一次</translation>
    </message>
    <message>
        <source>+ attribute</source>
        <translation>+ 属性</translation>
    </message>
    <message>
        <source>+ value</source>
        <translation>+ 取值</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>This is not a number from 0 to 1, so the line is left out.</source>
        <translation>这不是 0 到 1 之间的数，因此该行未计入。</translation>
    </message>
    <message>
        <source>probability</source>
        <comment>a kind of column</comment>
        <translation>概率</translation>
    </message>
    <message>
        <source>from the given numbers</source>
        <translation>来自给定的数值</translation>
    </message>
    <message>
        <source>and then…</source>
        <translation>然后…</translation>
    </message>
    <message>
        <source>or…</source>
        <translation>或…</translation>
    </message>
    <message>
        <source>add an alternative</source>
        <translation>添加“或”条件</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非 %1</translation>
    </message>
    <message>
        <source>or %1</source>
        <translation>或 %1</translation>
    </message>
    <message>
        <source>&amp;Not</source>
        <translation>取反(&amp;N)</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测到</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>第一列</translation>
    </message>
    <message>
        <source>Second column</source>
        <translation>第二列</translation>
    </message>
    <message>
        <source>given</source>
        <translation>给定</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>There is no figure for this question yet.</source>
        <translation>这个问题还没有图。</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积图</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>人群图</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Back to the given priors</source>
        <translation>恢复给定的先验概率</translation>
    </message>
    <message>
        <source>From &amp;Rows</source>
        <translation>从逐行数据(&amp;R)</translation>
    </message>
    <message>
        <source>From &amp;Counts</source>
        <translation>从频数(&amp;C)</translation>
    </message>
    <message>
        <source>From a &amp;Two-Way Table</source>
        <translation>从列联表(&amp;T)</translation>
    </message>
    <message>
        <source>From a &amp;Summary by Class</source>
        <translation>从按类别的汇总(&amp;S)</translation>
    </message>
    <message>
        <source>From &amp;Probabilities</source>
        <translation>从概率(&amp;P)</translation>
    </message>
    <message>
        <source>This block can be read in more than one way. Choose what its lines are.</source>
        <translation>这块数据有不止一种读法。请选择各行的含义。</translation>
    </message>
    <message>
        <source>The lines &amp;are</source>
        <translation>各行是(&amp;A)</translation>
    </message>
    <message>
        <source>examples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>a two-way table</source>
        <translation>列联表</translation>
    </message>
    <message>
        <source>a summary by class</source>
        <translation>按类别的汇总</translation>
    </message>
    <message>
        <source>a Bayes table</source>
        <translation>贝叶斯表</translation>
    </message>
    <message>
        <source>Add one more observation, such as a second test.</source>
        <translation>再添加一次观测，例如第二次检测。</translation>
    </message>
    <message>
        <source>Choose by Least Loss (R&amp;isk)…</source>
        <translation>按最小损失（风险）决策(&amp;I)…</translation>
    </message>
    <message>
        <source>Do &amp;Not Weigh Losses</source>
        <translation>不考虑损失(&amp;N)</translation>
    </message>
    <message>
        <source>Turn into &amp;Given Probabilities</source>
        <translation>转为给定概率(&amp;G)</translation>
    </message>
    <message>
        <source>Each Word &amp;Once (Binary)</source>
        <translation>每词只计一次（二值）(&amp;O)</translation>
    </message>
    <message>
        <source>Ba&amp;ck to the Given Priors</source>
        <translation>恢复给定的先验概率(&amp;C)</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Type what each choice costs under each class. A last step then finds the choice with the least expected loss.</source>
        <translation>请输入每种选择在各类别下的代价。最后会多出一步，找出期望损失最小的选择。</translation>
    </message>
    <message>
        <source>choose %1</source>
        <translation>选择 %1</translation>
    </message>
    <message>
        <source>%1 is true</source>
        <translation>真实为 %1</translation>
    </message>
    <message>
        <source>&amp;Forget the Last</source>
        <translation>去掉最后一次(&amp;F)</translation>
    </message>
    <message>
        <source>Holds &amp;Probabilities</source>
        <translation>内容为概率(&amp;P)</translation>
    </message>
    <message>
        <source>Summary by class</source>
        <translation>按类别的汇总</translation>
    </message>
    <message>
        <source>Type over any name or number. One empty cell fills itself in.</source>
        <translation>可直接改写任何名称或数值。唯一的空单元格会自动补上。</translation>
    </message>
    <message>
        <source>The selected probability</source>
        <translation>选中的概率</translation>
    </message>
    <message>
        <source>&amp;Add a Value</source>
        <translation>添加取值(&amp;A)</translation>
    </message>
    <message>
        <source>type over any name or number</source>
        <translation>可直接改写任何名称或数值</translation>
    </message>
    <message>
        <source>a joint table</source>
        <translation>联合分布表</translation>
    </message>
    <message>
        <source>This is about the most probable class. The losses are not weighed here.</source>
        <translation>这里针对的是最有可能的类别，没有考虑损失。</translation>
    </message>
    <message>
        <source>The likelihoods add up to 1 in every line, so their headings are read as the values of “%1”.</source>
        <translation>每一行的似然之和都是 1，因此各列标题按“%1”的取值读取。</translation>
    </message>
    <message>
        <source>Given probabilities have no arcs between attributes. Remove them on the Network page first.</source>
        <translation>给定概率的课件中属性之间没有边。请先在“网络”页删除这些边。</translation>
    </message>
    <message>
        <source>The table has the loss of each choice under each class. Work out the expected loss R of each choice.</source>
        <translation>表中是每种选择在各类别下的损失。请算出每种选择的期望损失 R。</translation>
    </message>
    <message>
        <source>The pasted cells do not fit here. Name their lines and columns first, or paste a whole table with its headings.</source>
        <translation>粘贴的单元格在这里放不下。请先为相应的行和列命名，或粘贴带表头的整张表。</translation>
    </message>
    <message>
        <source>apart from the table</source>
        <translation>与训练表无关</translation>
    </message>
    <message>
        <source>Each line is read as one example. It could also be a two-way table, a summary by class or a Bayes table (--table).</source>
        <translation>每行按一个样本读取。它也可能是列联表、按类别的汇总或贝叶斯表（--table）。</translation>
    </message>
    <message>
        <source>Read as a two-way table: each cell is the probability of both values.</source>
        <translation>已按列联表读取：每个单元格是同时取两个值的概率。</translation>
    </message>
    <message>
        <source>Exactly one of these hypotheses is true. The priors say how probable each is before anything is observed.</source>
        <translation>这些假设中恰有一个为真。先验概率表示在观测之前各自的可能性。</translation>
    </message>
    <message>
        <source>Row %1 has no number under “%2”. Give one, or 0 if the line never occurs.</source>
        <translation>第 %1 行的“%2”下没有数。请填上；若这一行从未出现，就填 0。</translation>
    </message>
    <message>
        <source>The line “%1” is the sum of the others. If it is their total, call it Total.</source>
        <translation>“%1”这一行是其他各行之和。如果它是合计，请把它命名为“合计”。</translation>
    </message>
    <message>
        <source>%1 If it is not, choose how the lines are read (--table).</source>
        <translation>%1如果不是，请选择各行的读法（--table）。</translation>
    </message>
    <message>
        <source>Of a lecture: take the lesson of this scene, counting from 1.</source>
        <translation>对讲座：取这个场景的课件，从 1 数起。</translation>
    </message>
    <message>
        <source>--scene takes a number from 1 up, not “%1”.</source>
        <translation>--scene 需要一个从 1 起的数，而不是“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%1: This is a lecture of %Ln scene(s). Choose one with --scene.</source>
        <translation>
            <numerusform>%1：这是一个有 %Ln 个场景的讲座。请用 --scene 选择一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes a lecture or a lesson as slides, with a page for each click.</source>
        <translation>把讲座或课件写成幻灯片，每按一次为一页。</translation>
    </message>
    <message>
        <source>A class is one of the answers that we choose among, such as Flu or Cold.</source>
        <translation>类别是可供选择的答案之一，例如流感或感冒。</translation>
    </message>
    <message>
        <source>An attribute is a column that describes the rows, such as Cough. Each row has one value of it.</source>
        <translation>属性是描述各行的一列，例如咳嗽。每一行都有它的一个取值。</translation>
    </message>
    <message>
        <source>A hypothesis is one of several explanations, of which exactly one is true.</source>
        <translation>假设是几种解释之一，其中恰有一种为真。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>An event is something that holds in some rows and not in others. Its probability is its share of them.</source>
        <translation>事件在一些行中成立，在另一些行中不成立。它的概率就是成立的行所占的比例。</translation>
    </message>
    <message>
        <source>The joint probability P(A, B) is the probability that both hold.</source>
        <translation>联合概率 P(A, B) 是两者都成立的概率。</translation>
    </message>
    <message>
        <source>The conditional probability P(A | B) is the share of A among the cases where B holds.</source>
        <translation>条件概率 P(A | B) 是在 B 成立的情形中 A 所占的比例。</translation>
    </message>
    <message>
        <source>Addition rule</source>
        <translation>加法公式</translation>
    </message>
    <message>
        <source>P(A or B) = P(A) + P(B) − P(A, B), since the cases with both would be counted twice.</source>
        <translation>P(A 或 B) = P(A) + P(B) − P(A, B)，否则两者都成立的情形会被数两次。</translation>
    </message>
    <message>
        <source>Product rule</source>
        <translation>乘法公式</translation>
    </message>
    <message>
        <source>P(A, B) = P(B) P(A | B): first get into B, and then within it into A.</source>
        <translation>P(A, B) = P(B) P(A | B)：先进入 B，再在其中进入 A。</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>链式法则</translation>
    </message>
    <message>
        <source>The product rule used again and again, so that each event is given all those before it.</source>
        <translation>反复使用乘法公式，使每个事件都以它之前的所有事件为条件。</translation>
    </message>
    <message>
        <source>The probability of B is the sum of its probabilities together with each hypothesis.</source>
        <translation>B 的概率，是它与每个假设同时成立的概率之和。</translation>
    </message>
    <message>
        <source>P(A | B) = P(A) P(B | A) / P(B). It turns a condition round.</source>
        <translation>P(A | B) = P(A) P(B | A) / P(B)。它把条件反过来。</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>Two events are independent if knowing one leaves the other’s probability as it was.</source>
        <translation>如果知道一个事件不改变另一个事件的概率，它们就是独立的。</translation>
    </message>
    <message>
        <source>Naive assumption</source>
        <translation>条件独立假设</translation>
    </message>
    <message>
        <source>Once the class is known, the attributes are taken to be independent of each other.</source>
        <translation>一旦类别已知，就认为各属性彼此独立。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>A factor is one of the numbers that are multiplied. In a network it is a small table of them.</source>
        <translation>因子是相乘的各数之一。在网络中，它是由这样的数组成的一张小表。</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>正比</translation>
    </message>
    <message>
        <source>Two lists of numbers are proportional, written ∝, if one is the other times a constant.</source>
        <translation>如果一组数是另一组乘以一个常数，两者就成正比，记作 ∝。</translation>
    </message>
    <message>
        <source>To normalise is to divide by the sum, so that the numbers add up to 1.</source>
        <translation>归一化就是除以总和，使各数加起来等于 1。</translation>
    </message>
    <message>
        <source>Free parameter</source>
        <translation>自由参数</translation>
    </message>
    <message>
        <source>A free parameter is a number of the model that does not follow from the others.</source>
        <translation>自由参数是模型中不能由其他数推出的数。</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>ε is a tiny number that stands in for a likelihood of 0, so that the other evidence still counts.</source>
        <translation>ε 是一个极小的数，用来代替为 0 的似然，使其他证据仍然起作用。</translation>
    </message>
    <message>
        <source>Laplace</source>
        <translation>拉普拉斯</translation>
    </message>
    <message>
        <source>Laplace smoothing adds 1, or another small count, to the count of every value.</source>
        <translation>拉普拉斯平滑给每个取值的频数加上 1，或另一个较小的数。</translation>
    </message>
    <message>
        <source>m-estimate</source>
        <translation>m 估计</translation>
    </message>
    <message>
        <source>The m-estimate adds m imaginary rows to each class, shared evenly among the values.</source>
        <translation>m 估计给每个类别加上 m 个假想的行，平均分给各个取值。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>The mean μ is the sum of the numbers over how many there are.</source>
        <translation>均值 μ 是各数之和除以个数。</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>The variance σ² is the sum of the squared distances from the mean, over n − 1 or n.</source>
        <translation>方差 σ² 是各数与均值之差的平方和，除以 n − 1 或 n。</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>The standard deviation σ is the square root of the variance.</source>
        <translation>标准差 σ 是方差的平方根。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>A density is the height of a bell curve. It is no probability, and can exceed 1.</source>
        <translation>密度是正态曲线的高度。它不是概率，可以大于 1。</translation>
    </message>
    <message>
        <source>The vocabulary is the list of all the different words in the training texts.</source>
        <translation>词表是训练文本中所有不同的词。</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>The logarithm of a product is the sum of its factors’ logarithms, which keeps tiny numbers in reach.</source>
        <translation>乘积的对数是各因子的对数之和，这样极小的数也便于计算。</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>几率</translation>
    </message>
    <message>
        <source>The odds of one class against another are the one’s probability over the other’s.</source>
        <translation>一个类别对另一个类别的几率，是两者概率之比。</translation>
    </message>
    <message>
        <source>Likelihood ratio</source>
        <translation>似然比</translation>
    </message>
    <message>
        <source>A likelihood ratio says how many times likelier the evidence is for one class than for another.</source>
        <translation>似然比表示证据在一个类别下出现的可能性是另一个类别下的几倍。</translation>
    </message>
    <message>
        <source>A weight of evidence is the logarithm of a likelihood ratio. Weights add up.</source>
        <translation>证据权重是似然比的对数。权重可以相加。</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>The risk of a choice is its expected loss: each loss times the posterior of its class, added up.</source>
        <translation>一个选择的风险是它的期望损失：每项损失乘以其类别的后验概率，再相加。</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>A row is held out when the classifier learns without it, so that it is a fair test.</source>
        <translation>保留一行，是指分类器学习时不用它，这样用它测试才公平。</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折</translation>
    </message>
    <message>
        <source>The folds are parts of the table. Each in turn is held out, and classified by the rest.</source>
        <translation>各折是表格的几个部分。每一折轮流保留，由其余部分来分类。</translation>
    </message>
    <message>
        <source>A confusion matrix counts the tested rows by their actual and their predicted class.</source>
        <translation>混淆矩阵按实际类别和预测类别统计受测的行。</translation>
    </message>
    <message>
        <source>The accuracy is the share of the tested rows that were predicted right.</source>
        <translation>准确率是受测的行中预测正确的比例。</translation>
    </message>
    <message>
        <source>The precision of a class is the share that really have it, among the rows predicted to.</source>
        <translation>某类别的精确率，是被预测为它的行中确实属于它的比例。</translation>
    </message>
    <message>
        <source>The recall of a class is the share that were predicted to have it, among the rows that do.</source>
        <translation>某类别的召回率，是确实属于它的行中被预测为它的比例。</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>F1 is the harmonic mean of precision and recall. It is high only if both are.</source>
        <translation>F1 是精确率与召回率的调和平均。只有两者都高，它才高。</translation>
    </message>
    <message>
        <source>The ROC curve shows the true against the false positives, as the threshold for saying “positive” falls.</source>
        <translation>ROC 曲线显示：随着判为“正”的阈值降低，真正例与假正例如何变化。</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父节点</translation>
    </message>
    <message>
        <source>A variable’s parents are those with an arc into it. Its table has a row for each setting of them.</source>
        <translation>变量的父节点是有边指向它的那些变量。父节点的每种取值组合，在它的表中都有一行。</translation>
    </message>
    <message>
        <source>Hidden variable</source>
        <translation>隐藏变量</translation>
    </message>
    <message>
        <source>A hidden variable is neither observed nor asked about.</source>
        <translation>隐藏变量既没有被观测，也没有被询问。</translation>
    </message>
    <message>
        <source>Sum out</source>
        <translation>求和消去</translation>
    </message>
    <message>
        <source>To sum out a variable is to add up over all its states, so that it is gone from the factor.</source>
        <translation>求和消去一个变量，就是对它的所有状态求和，使因子中不再有它。</translation>
    </message>
    <message>
        <source>Elimination</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Variable elimination sums out the hidden variables one by one, multiplying only the factors that have each.</source>
        <translation>变量消去法把隐藏变量逐一求和消去，每次只把含有该变量的因子相乘。</translation>
    </message>
    <message>
        <source>was %1</source>
        <extracomment>Under a number that has changed: &quot;was 72.7%&quot;</extracomment>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>“%1” is left out</source>
        <translation>去掉“%1”</translation>
    </message>
    <message>
        <source>“%1” is added</source>
        <translation>加入“%1”</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <extracomment>%1 is a column&apos;s name</extracomment>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>至此</translation>
    </message>
    <message>
        <source>%1 of the case</source>
        <translation>新样本的 %1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of the %Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行中的 %L1 行</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no scene %1 with a lesson in it.</source>
        <translation>没有含课件的第 %1 个场景。</translation>
    </message>
    <message>
        <source>Page Down goes on, Esc stops, and ? lists the keys.</source>
        <translation>按 Page Down 继续，Esc 停止，? 列出按键。</translation>
    </message>
    <message>
        <source>Probability and Bayes’ rule</source>
        <translation>概率与贝叶斯公式</translation>
    </message>
    <message>
        <source>A test comes back positive. How worried should you be?</source>
        <translation>检测结果是阳性。你该有多担心？</translation>
    </message>
    <message>
        <source>- A probability is a share of the cases.</source>
        <translation>- 概率是所有情形中的一个比例。</translation>
    </message>
    <message>
        <source>- Evidence narrows the cases that count.</source>
        <translation>- 证据缩小了要考虑的情形。</translation>
    </message>
    <message>
        <source>- Bayes’ rule turns a condition round.</source>
        <translation>- 贝叶斯公式把条件反过来。</translation>
    </message>
    <message>
        <source>Ask for guesses now and write them down. The fourth scene answers the question.</source>
        <translation>现在请大家猜一猜，并记下来。第四个场景会回答这个问题。</translation>
    </message>
    <message>
        <source>From counts to Bayes’ rule</source>
        <translation>从频数到贝叶斯公式</translation>
    </message>
    <message>
        <source>Point at the frame in the table: it is the world that we divide by. Most mistakes come from dividing by the wrong one.</source>
        <translation>指出表中的方框：它就是作分母的那个世界。多数错误都出在用错了分母。</translation>
    </message>
    <message>
        <source>The rule, and the names of its parts</source>
        <translation>公式及其各部分的名称</translation>
    </message>
    <message>
        <source>- The prior P(H) is our belief before the evidence.</source>
        <translation>- 先验概率 P(H) 是看到证据之前的信念。</translation>
    </message>
    <message>
        <source>- The likelihood P(E | H) is how well H predicts it.</source>
        <translation>- 似然 P(E | H) 是 H 对证据预测得有多好。</translation>
    </message>
    <message>
        <source>- The posterior P(H | E) is our belief afterwards.</source>
        <translation>- 后验概率 P(H | E) 是看到证据之后的信念。</translation>
    </message>
    <message>
        <source>H is a hypothesis and E the evidence. P(E) only makes the posteriors add up to 1.</source>
        <translation>H 是假设，E 是证据。P(E) 只是让后验概率加起来等于 1。</translation>
    </message>
    <message>
        <source>Compare with the guesses. Many will have said 90%, which is the likelihood. The crowd convinces those whom the formula does not.</source>
        <translation>与大家的猜测比一比。很多人会说 90%，那其实是似然。公式说服不了的人，人群图可以说服。</translation>
    </message>
    <message>
        <source>A rarer illness</source>
        <translation>更罕见的疾病</translation>
    </message>
    <message>
        <source>The test is the same, and only the prior has changed. This is why rare illnesses are not screened for in everyone.</source>
        <translation>检测没有变，只有先验概率变了。这就是罕见病不做全民筛查的原因。</translation>
    </message>
    <message>
        <source>More than two hypotheses</source>
        <translation>不止两个假设</translation>
    </message>
    <message>
        <source>Let them work in pairs. B is the most careful factory, and still the likeliest source.</source>
        <translation>让学生两人一组计算。B 厂最仔细，却仍是最可能的来源。</translation>
    </message>
    <message>
        <source>A second test</source>
        <translation>第二次检测</translation>
    </message>
    <message>
        <source>We assume that the two tests err independently. The next lecture builds on just that assumption.</source>
        <translation>我们假设两次检测出错是相互独立的。下一讲正是建立在这个假设之上。</translation>
    </message>
    <message>
        <source>What to take away</source>
        <translation>要点</translation>
    </message>
    <message>
        <source>- P(A | B) is not P(B | A).</source>
        <translation>- P(A | B) 不是 P(B | A)。</translation>
    </message>
    <message>
        <source>- Multiply prior by likelihood, and divide by the sum.</source>
        <translation>- 先验概率乘以似然，再除以总和。</translation>
    </message>
    <message>
        <source>- One posterior is the next prior.</source>
        <translation>- 这一次的后验概率就是下一次的先验概率。</translation>
    </message>
    <message>
        <source>Next, under Examples: “Naive Bayes”.</source>
        <translation>下一讲在“示例”中：“朴素贝叶斯”。</translation>
    </message>
    <message>
        <source>For homework, set the taxis or Monty Hall from the examples.</source>
        <translation>作业可以布置示例中的出租车问题或三门问题。</translation>
    </message>
    <message>
        <source>We have a table of patients, and a new one walks in. Flu or cold?</source>
        <translation>我们有一张病人的表，现在来了一位新病人。是流感还是感冒？</translation>
    </message>
    <message>
        <source>The prior is easy to count. The likelihood of all the symptoms together is the trouble.</source>
        <translation>先验概率容易数出来。难的是所有症状同时出现的似然。</translation>
    </message>
    <message>
        <source>Ask how many rows it would take to see every combination of twenty symptoms. It is over a million.</source>
        <translation>问问要多少行才能见到二十种症状的每一种组合。答案是一百多万。</translation>
    </message>
    <message>
        <source>Any joint probability can be taken one event at a time.</source>
        <translation>任何联合概率都可以一个事件一个事件地算。</translation>
    </message>
    <message>
        <source>This is exact, but each factor is counted in fewer rows than the one before.</source>
        <translation>这是精确的，但每个因子可用的行都比前一个少。</translation>
    </message>
    <message>
        <source>It is only the product rule of the last lecture, used again and again.</source>
        <translation>这只是反复使用上一讲的乘法公式。</translation>
    </message>
    <message>
        <source>The chain rule on five patients</source>
        <translation>五位病人的链式法则</translation>
    </message>
    <message>
        <source>Watch the denominators shrink. In the naive line they stay the size of the class.</source>
        <translation>注意分母越来越小。在朴素的那一行里，分母始终是该类别的行数。</translation>
    </message>
    <message>
        <source>Once the class is known, one symptom says nothing about another.</source>
        <translation>一旦类别已知，一种症状就不再提供另一种症状的信息。</translation>
    </message>
    <message>
        <source>It is seldom true, and often good enough.</source>
        <translation>它很少成立，却常常够用。</translation>
    </message>
    <message>
        <source>Stress “once the class is known”. Fever and cough do go together, because the illness causes both.</source>
        <translation>强调“一旦类别已知”。发烧和咳嗽确实常一起出现，因为两者都由疾病引起。</translation>
    </message>
    <message>
        <source>Each class meets one count of zero, and ε keeps it alive. Both scores then have one ε, so it cancels. Click a cell to try a student’s suggestion; R puts it back.</source>
        <translation>每个类别都遇到一个零频数，ε 让它不被排除。两个得分各含一个 ε，所以正好约去。单击单元格可以试试学生的建议；按 R 还原。</translation>
    </message>
    <message>
        <source>Your turn: play tennis?</source>
        <translation>轮到你：打网球吗？</translation>
    </message>
    <message>
        <source>Let the room call out each fraction before you click.</source>
        <translation>先让全班说出每个分数，再按下一步。</translation>
    </message>
    <message>
        <source>Will the bus be late?</source>
        <translation>公交车会晚点吗？</translation>
    </message>
    <message>
        <source>Go through this quickly. It is the “before” of the next scene.</source>
        <translation>这里快速带过。它是下一个场景的“之前”。</translation>
    </message>
    <message>
        <source>The same evidence twice</source>
        <translation>同一个证据用两次</translation>
    </message>
    <message>
        <source>The road is wet exactly when it rains, so we have learnt nothing new. Yet the classifier grows surer: this is the price of the assumption.</source>
        <translation>路面恰好在下雨时是湿的，所以我们没有得到新信息。分类器却更有把握了：这就是假设的代价。</translation>
    </message>
    <message>
        <source>- Training is counting.</source>
        <translation>- 训练就是计数。</translation>
    </message>
    <message>
        <source>- A score is the prior times one likelihood for each attribute.</source>
        <translation>- 得分是先验概率乘以每个属性的一个似然。</translation>
    </message>
    <message>
        <source>- Trust the decision more than its probability.</source>
        <translation>- 判定比它的概率更可信。</translation>
    </message>
    <message>
        <source>Next, under Examples: “Zeros, numbers and text”.</source>
        <translation>下一讲在“示例”中：“零、数值与文本”。</translation>
    </message>
    <message>
        <source>For homework, export worksheets of the tennis table.</source>
        <translation>作业可以导出网球表的练习卷。</translation>
    </message>
    <message>
        <source>Zeros, numbers and text</source>
        <translation>零、数值与文本</translation>
    </message>
    <message>
        <source>Counting values breaks down in three ways.</source>
        <translation>对取值计数，会在三种情形下失灵。</translation>
    </message>
    <message>
        <source>- A value that a class has never had.</source>
        <translation>- 某个类别从未有过的取值。</translation>
    </message>
    <message>
        <source>- A measurement that never comes twice.</source>
        <translation>- 从不重复的测量值。</translation>
    </message>
    <message>
        <source>- A message, which is no single value at all.</source>
        <translation>- 一条消息，它根本不是单个取值。</translation>
    </message>
    <message>
        <source>Only the likelihoods change today. The product and the decision stay as they were.</source>
        <translation>今天只有似然会变。乘积和判定都和以前一样。</translation>
    </message>
    <message>
        <source>Long, soft and sweet: everyone says banana. Keep an eye on the scores as the colour comes in.</source>
        <translation>长、软、甜：人人都会说是香蕉。引入颜色时，注意看得分。</translation>
    </message>
    <message>
        <source>Laplace smoothing</source>
        <translation>拉普拉斯平滑</translation>
    </message>
    <message>
        <source>Pretend to have seen each of the V values once more.</source>
        <translation>假装 V 个取值中的每一个都多见过一次。</translation>
    </message>
    <message>
        <source>Of the class’s n rows, k have the value. With many rows the change is slight.</source>
        <translation>该类别的 n 行中，有 k 行是这个取值。行数多时，改变很小。</translation>
    </message>
    <message>
        <source>Ask why V is added below. Without it the likelihoods would add up to more than 1.</source>
        <translation>问问分母为什么要加 V。不加的话，各似然之和会大于 1。</translation>
    </message>
    <message>
        <source>The same fruit, smoothed</source>
        <translation>同一个水果，平滑之后</translation>
    </message>
    <message>
        <source>Every factor moves a little, and the zero moves enough.</source>
        <translation>每个因子都变了一点，而那个零变得足够多。</translation>
    </message>
    <message>
        <source>A number gets a bell curve</source>
        <translation>数值用正态曲线</translation>
    </message>
    <message>
        <source>Take each class’s mean μ and deviation σ, and read the height of its curve.</source>
        <translation>求出每个类别的均值 μ 和标准差 σ，再读出曲线的高度。</translation>
    </message>
    <message>
        <source>That is a density, and may exceed 1.</source>
        <translation>这是密度，可以大于 1。</translation>
    </message>
    <message>
        <source>The other way is to cut the numbers into ranges and count as before.</source>
        <translation>另一种办法是把数值切分成区间，再照常计数。</translation>
    </message>
    <message>
        <source>Weather in numbers</source>
        <translation>用数值表示的天气</translation>
    </message>
    <message>
        <source>Temperature is worked in full, and humidity goes the same way. Densities and counts share one product.</source>
        <translation>温度完整地算一遍，湿度同理。密度和频数放在同一个乘积里。</translation>
    </message>
    <message>
        <source>A message is a bag of words</source>
        <translation>消息是一袋词</translation>
    </message>
    <message>
        <source>Order is ignored, and a word that no message has is left out. Ask which way each word will push.</source>
        <translation>不考虑词序，任何消息都没有的词则略去。问问每个词会偏向哪一边。</translation>
    </message>
    <message>
        <source>- Smooth the counts, or one zero decides.</source>
        <translation>- 要对频数作平滑，否则一个零就决定了结果。</translation>
    </message>
    <message>
        <source>- A number brings a density.</source>
        <translation>- 数值带来一个密度。</translation>
    </message>
    <message>
        <source>- A text brings a factor for each word.</source>
        <translation>- 文本的每个词带来一个因子。</translation>
    </message>
    <message>
        <source>Next, under Examples: “Does it work?”.</source>
        <translation>下一讲在“示例”中：“它管用吗？”。</translation>
    </message>
    <message>
        <source>For homework, set “About China?” from the examples, by word counts and by word presence.</source>
        <translation>作业可以布置示例中的“与中国有关吗？”，分别按词频和按词是否出现来算。</translation>
    </message>
    <message>
        <source>Does it work?</source>
        <translation>它管用吗？</translation>
    </message>
    <message>
        <source>A classifier has seen the answers to its own rows, so they are no fair test.</source>
        <translation>分类器见过训练行的答案，所以用它们测试并不公平。</translation>
    </message>
    <message>
        <source>- Hold some rows out, and learn from the rest.</source>
        <translation>- 保留一些行，用其余的行学习。</translation>
    </message>
    <message>
        <source>- Count what it gets right, and how it goes wrong.</source>
        <translation>- 数一数它对了多少，又是怎么错的。</translation>
    </message>
    <message>
        <source>- Compare with doing nothing clever.</source>
        <translation>- 与不动脑筋的做法比一比。</translation>
    </message>
    <message>
        <source>Ask whether an exam made of the practice questions would be a fair one.</source>
        <translation>问问如果考题就是练习题，这场考试是否公平。</translation>
    </message>
    <message>
        <source>Leave one out</source>
        <translation>每次保留一行</translation>
    </message>
    <message>
        <source>Fourteen rows are too few to learn much from, and the baseline shows it.</source>
        <translation>十四行太少，学不到多少东西，基线说明了这一点。</translation>
    </message>
    <message>
        <source>Two ways to be wrong</source>
        <translation>两种出错的方式</translation>
    </message>
    <message>
        <source>- Precision: of the rows that we called C, how many are?</source>
        <translation>- 精确率：判为 C 的行中，有多少真是 C？</translation>
    </message>
    <message>
        <source>- Recall: of the rows that are C, how many did we find?</source>
        <translation>- 召回率：真是 C 的行中，找出了多少？</translation>
    </message>
    <message>
        <source>F1 is high only if precision p and recall r both are.</source>
        <translation>只有精确率 p 和召回率 r 都高，F1 才高。</translation>
    </message>
    <message>
        <source>A spam filter needs precision, and a screening test needs recall.</source>
        <translation>垃圾邮件过滤需要精确率，筛查则需要召回率。</translation>
    </message>
    <message>
        <source>Precision divides by a column, and recall by a row. The ROC curve tries every threshold at once.</source>
        <translation>精确率除以一列的合计，召回率除以一行的合计。ROC 曲线一次试遍所有阈值。</translation>
    </message>
    <message>
        <source>Folds hold out many rows at once, which is cheaper. Another seed deals them otherwise, and may give another accuracy.</source>
        <translation>分折一次保留许多行，比较省事。换一个种子，分法就不同，准确率也可能不同。</translation>
    </message>
    <message>
        <source>Where it fails</source>
        <translation>它在哪里失灵</translation>
    </message>
    <message>
        <source>The light is on when the switches differ, and neither says anything alone. No amount of data helps: the assumption itself is wrong.</source>
        <translation>两个开关位置不同时灯才亮，单看哪一个都说明不了什么。数据再多也没用：错的是假设本身。</translation>
    </message>
    <message>
        <source>- Test on rows that were held out.</source>
        <translation>- 用保留的行来测试。</translation>
    </message>
    <message>
        <source>- Put the baseline beside every accuracy.</source>
        <translation>- 每个准确率旁边都放上基线。</translation>
    </message>
    <message>
        <source>- When attributes matter only together, naive Bayes is blind.</source>
        <translation>- 属性只有合在一起才起作用时，朴素贝叶斯看不出来。</translation>
    </message>
    <message>
        <source>That last point leads on to Bayesian networks.</source>
        <translation>最后一点引出贝叶斯网络。</translation>
    </message>
    <message>
        <source>Its lessons are among the examples, with their sources.</source>
        <translation>其中的课件都在示例里，并注有出处。</translation>
    </message>
    <message>
        <source>From a table of counts to a second test.</source>
        <translation>从一张频数表到第二次检测。</translation>
    </message>
    <message>
        <source>From the chain rule to the flu table and its ε.</source>
        <translation>从链式法则到流感表和它的 ε。</translation>
    </message>
    <message>
        <source>Smoothing, bell curves and a spam filter.</source>
        <translation>平滑、正态曲线和垃圾邮件过滤。</translation>
    </message>
    <message>
        <source>Held-out rows, the baseline, precision and recall.</source>
        <translation>保留的行、基线、精确率与召回率。</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>讲座</translation>
    </message>
    <message>
        <source>A course, lecture by lecture</source>
        <translation>一门课，一讲接一讲</translation>
    </message>
    <message>
        <source>It has format version %1. Open it with a newer bayesboard.</source>
        <translation>它的格式版本是 %1。请用更新的 bayesboard 打开。</translation>
    </message>
    <message>
        <source>Scene %1: %2</source>
        <extracomment>%2 is whole sentences</extracomment>
        <translation>第 %1 个场景：%2</translation>
    </message>
    <message>
        <source>The lecture cannot be read. %1</source>
        <extracomment>%1 is whole sentences</extracomment>
        <translation>无法读取这个讲座。%1</translation>
    </message>
    <message>
        <source>A lecture can only be written as .bayes.</source>
        <translation>讲座只能写成 .bayes。</translation>
    </message>
    <message>
        <source>A lecture may have at most %L1 scenes.</source>
        <translation>一个讲座最多可有 %L1 个场景。</translation>
    </message>
    <message>
        <source>Add a scene</source>
        <translation>添加场景</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>修改场景</translation>
    </message>
    <message>
        <source>Remove the scene</source>
        <translation>删除场景</translation>
    </message>
    <message>
        <source>Move the scene</source>
        <translation>移动场景</translation>
    </message>
    <message>
        <source>Name the lecture</source>
        <translation>为讲座命名</translation>
    </message>
    <message>
        <source>Start another draft</source>
        <translation>另起草稿</translation>
    </message>
    <message>
        <source>actual \ predicted</source>
        <translation>实际 \ 预测</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>fold</source>
        <translation>折</translation>
    </message>
    <message>
        <source>The wrong predictions are marked.</source>
        <translation>错误的预测已标出。</translation>
    </message>
    <message>
        <source>Test on rows that it has not seen</source>
        <translation>用它没见过的行测试</translation>
    </message>
    <message>
        <source>Is that good?</source>
        <translation>这算好吗？</translation>
    </message>
    <message>
        <source>Scene %1 of %2</source>
        <translation>场景 %1/%2</translation>
    </message>
    <message>
        <source>Put the scene back</source>
        <translation>还原场景</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>先猜一猜</translation>
    </message>
    <message>
        <source>What will this change do to the answer?</source>
        <translation>这个改变会让答案怎样变？</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %3 of the %Ln %2 text(s).</source>
        <translation>
            <numerusform>%2 的 %Ln 条文本中，有 %3 条含 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes up %3 of the %Ln %2 word(s).</source>
        <translation>
            <numerusform>%2 的 %Ln 个词中，有 %3 个是 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>The likelihood tables</source>
        <translation>似然表</translation>
    </message>
    <message>
        <source>This is all that the classifier has learnt. Any other case only needs its values looked up here.</source>
        <translation>这就是分类器学到的全部。换一个新样本，只需在这里查出它的取值。</translation>
    </message>
    <message>
        <source>Bring in “%1”</source>
        <translation>引入“%1”</translation>
    </message>
    <message>
        <source>Bring in the absent words</source>
        <translation>引入未出现的词</translation>
    </message>
    <message>
        <source>A weight is the natural logarithm of a ratio. Weights add up, and the longest bar has the most say.</source>
        <translation>权重是比值的自然对数。权重可以相加，条形最长的影响最大。</translation>
    </message>
    <message>
        <source>In other tools</source>
        <translation>在其他工具中</translation>
    </message>
    <message>
        <source>Copy the Li&amp;kelihood Tables</source>
        <translation>复制似然表(&amp;K)</translation>
    </message>
    <message>
        <source>Copy the Trainin&amp;g Table</source>
        <translation>复制训练表(&amp;G)</translation>
    </message>
    <message>
        <source>Copy the Board as &amp;LaTeX</source>
        <translation>将板书复制为 &amp;LaTeX</translation>
    </message>
    <message>
        <source>The board was copied as LaTeX. It needs the amsmath package.</source>
        <translation>板书已复制为 LaTeX。它需要 amsmath 宏包。</translation>
    </message>
    <message>
        <source>Copy the Board as Pict&amp;ure</source>
        <translation>将板书复制为图片(&amp;U)</translation>
    </message>
    <message>
        <source>The board was copied as a picture.</source>
        <translation>板书已复制为图片。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were copied, as a table for a word processor.</source>
        <translation>
            <numerusform>已复制 %Ln 行，可作为表格粘贴到文字处理软件。</numerusform>
        </translation>
    </message>
    <message>
        <source>slides</source>
        <comment>ends a file’s name</comment>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Keep the edits that you made while presenting?</source>
        <translation>要保留演示时所做的修改吗？</translation>
    </message>
    <message>
        <source>&amp;Keep Them</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Drop Them</source>
        <translation>不保留(&amp;D)</translation>
    </message>
    <message>
        <source>The draft has changes that are in no scene. Replace it?</source>
        <translation>草稿中有不在任何场景里的修改。要替换它吗？</translation>
    </message>
    <message>
        <source>This is the lecture’s draft. Add to Lecture makes a scene of it.</source>
        <translation>这是讲座的草稿。“加入讲座”会把它变成一个场景。</translation>
    </message>
    <message>
        <source>Save the Lecture</source>
        <translation>保存讲座</translation>
    </message>
    <message>
        <source>Add to &amp;Lecture</source>
        <translation>加入讲座(&amp;L)</translation>
    </message>
    <message>
        <source>Add a Scene of &amp;Text…</source>
        <translation>添加文字场景(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Edit the Scene…</source>
        <translation>编辑场景(&amp;E)…</translation>
    </message>
    <message>
        <source>Show This &amp;Page in the Scene</source>
        <translation>在场景中显示此页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Duplicate the Scene</source>
        <translation>复制场景(&amp;D)</translation>
    </message>
    <message>
        <source>Move It &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move It Dow&amp;n</source>
        <translation>下移(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Remove the Scene</source>
        <translation>删除场景(&amp;R)</translation>
    </message>
    <message>
        <source>N&amp;ame the Lecture…</source>
        <translation>为讲座命名(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close the Lecture</source>
        <translation>关闭讲座(&amp;C)</translation>
    </message>
    <message>
        <source>The name stands in the window and on exported slides.</source>
        <translation>名称会显示在窗口中，也是导出的幻灯片的标题。</translation>
    </message>
    <message>
        <source>Add to Lecture</source>
        <translation>加入讲座</translation>
    </message>
    <message>
        <source>Edit the Scene…</source>
        <translation>编辑场景…</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Tick the steps to show. A caption takes the place of its step’s sentence.</source>
        <translation>勾选要显示的步骤。说明文字会代替该步骤原有的句子。</translation>
    </message>
    <message>
        <source>A line that starts with $ is a formula, such as $P(A | B) = P(A, B)/P(B). One that starts with - is a point of a list.</source>
        <translation>以 $ 开头的行是公式，例如 $P(A | B) = P(A, B)/P(B)。以 - 开头的行是列表的一项。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation>私人备注</translation>
    </message>
    <message>
        <source>Tick at least one step.</source>
        <translation>请至少勾选一个步骤。</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>先提问</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Leave out the &amp;theory, which an earlier scene has shown</source>
        <translation>略去前面场景已讲过的理论(&amp;T)</translation>
    </message>
    <message>
        <source>Keep the numbers of the scene &amp;before beside this one’s</source>
        <translation>把上一个场景的数保留在旁边(&amp;B)</translation>
    </message>
    <message>
        <source>Let the room &amp;guess first</source>
        <translation>先让全班猜(&amp;G)</translation>
    </message>
    <message>
        <source>A change</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>A lesson that is in no scene yet. What you open comes here.</source>
        <translation>还不在任何场景中的课件。打开的内容会放在这里。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Type a Value…</source>
        <translation>输入取值…</translation>
    </message>
    <message>
        <source>This is a scratch copy. Double-click a cell to change it. Page Down or Esc goes back to the slide.</source>
        <translation>这是临时副本。双击单元格即可修改。按 Page Down 或 Esc 回到幻灯片。</translation>
    </message>
    <message>
        <source>Edit on the Page Itself</source>
        <translation>在页面上编辑</translation>
    </message>
    <message>
        <source>Put the Scene Back</source>
        <translation>还原场景</translation>
    </message>
    <message>
        <source>Ask the Room First</source>
        <translation>先向全班提问</translation>
    </message>
    <message>
        <source>Show the Steps Left Out</source>
        <translation>显示略去的步骤</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Highlighter</source>
        <translation>荧光笔</translation>
    </message>
    <message>
        <source>Erase the Marks</source>
        <translation>擦除笔迹</translation>
    </message>
    <message>
        <source>The Terms of This Step</source>
        <translation>本步骤的术语</translation>
    </message>
    <message>
        <source>Blank the Screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>List the Keys</source>
        <translation>列出按键</translation>
    </message>
    <message>
        <source>Stop Presenting</source>
        <translation>停止演示</translation>
    </message>
    <message>
        <source>The scene’s first and last step</source>
        <translation>场景的第一步和最后一步</translation>
    </message>
    <message>
        <source>The next scene; the one before</source>
        <translation>下一个场景；上一个场景</translation>
    </message>
    <message>
        <source>Another page of this lesson</source>
        <translation>本课件的其他页面</translation>
    </message>
    <message>
        <source>Change it, in a scratch copy</source>
        <translation>在临时副本中修改它</translation>
    </message>
    <message>
        <source>A click on a number</source>
        <translation>单击一个数</translation>
    </message>
    <message>
        <source>Light its rows</source>
        <translation>标出它的行</translation>
    </message>
    <message>
        <source>Any other edit, on the page itself</source>
        <translation>其他修改，在页面上进行</translation>
    </message>
    <message>
        <source>Put the scene back; undo one edit</source>
        <translation>还原场景；撤销一次修改</translation>
    </message>
    <message>
        <source>Also show the steps that are left out</source>
        <translation>也显示略去的步骤</translation>
    </message>
    <message>
        <source>Pen, highlighter, erase</source>
        <translation>画笔、荧光笔、擦除</translation>
    </message>
    <message>
        <source>What the terms of this step mean</source>
        <translation>本步骤术语的含义</translation>
    </message>
    <message>
        <source>Swap two screens</source>
        <translation>交换两个屏幕</translation>
    </message>
    <message>
        <source>Teacher’s View</source>
        <translation>教师视图</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>This scene has no notes.</source>
        <translation>这个场景没有备注。</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>当前画面</translation>
    </message>
    <message>
        <source>S swaps the screens. ? lists the keys.</source>
        <translation>按 S 交换屏幕，按 ? 列出按键。</translation>
    </message>
    <message>
        <source>This is the end</source>
        <translation>已到结尾</translation>
    </message>
    <message>
        <source>%1  ·  %2 min</source>
        <extracomment>The time of day, and the minutes since presenting began</extracomment>
        <translation>%1  ·  %2 分钟</translation>
    </message>
    <message>
        <source>Le&amp;cture</source>
        <translation>讲座(&amp;C)</translation>
    </message>
    <message>
        <source>Slides as %1…</source>
        <extracomment>%1 is a format, such as PDF</extracomment>
        <translation>幻灯片（%1）…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Start from the Beginning</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>This is a finished example, in which a tiny ε stands in for a count of zero. New to all this?</source>
        <translation>这是一个算完的例子，其中用极小的 ε 代替为零的频数。第一次接触这些内容？</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Edit while presenting</source>
        <translation>演示时的修改</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Choose a value for the case. Until then only the priors count.</source>
        <translation>请为新样本选择取值。在此之前只有先验概率起作用。</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Use as Numbers</source>
        <translation>当作数值</translation>
    </message>
    <message>
        <source>“%1” holds only numbers, and each now counts as a category.</source>
        <translation>“%1”中全是数，而现在每个数都算作一个分类。</translation>
    </message>
    <message>
        <source>+ column</source>
        <translation>+ 列</translation>
    </message>
    <message>
        <source>The same case under other programs’ usual settings. Any † marks one that would itself give other figures here.</source>
        <translation>同一个新样本，按其他程序的常用设置计算。带 † 的程序在这里自己会给出不同的数。</translation>
    </message>
    <message>
        <source>Writes the source, with the options applied, as a lesson, CSV, a workbook, ARFF or a network.</source>
        <translation>应用各选项后，把来源写成课件、CSV、工作簿、ARFF 或网络。</translation>
    </message>
    <message>
        <source>Sums out the variables that cannot matter too, rather than dropping them.</source>
        <translation>无关的变量也求和消去，而不是直接舍弃。</translation>
    </message>
    <message>
        <source>“%1” is a node of the kind “%2”. Only chance nodes with states and a full table are read.</source>
        <translation>“%1”是“%2”类型的节点。只能读取有状态和完整概率表的随机节点。</translation>
    </message>
    <message>
        <source>A network’s file holds no numbers or texts, so these columns were left out: %1.</source>
        <translation>网络文件不能保存数值或文本，因此略去了这些列：%1。</translation>
    </message>
    <message>
        <source>A network’s file holds decimals, so fractions such as 1/3 were rounded to about 16 digits.</source>
        <translation>网络文件只保存小数，因此 1/3 这样的分数已舍入到约 16 位。</translation>
    </message>
    <message>
        <source>These cells reach past the table of “%1”. Copy only probabilities, and paste where the first belongs.</source>
        <translation>这些单元格超出了“%1”的概率表。请只复制概率，并粘贴到第一个概率所在的位置。</translation>
    </message>
    <message>
        <source>This is the chain rule, with each variable given only its parents: that is what the arcs say.</source>
        <translation>这就是链式法则，只是每个变量只以其父节点为条件：这正是有向边的含义。</translation>
    </message>
    <message>
        <source>Free parameters: %1 in the tables, against %2 in one joint table.</source>
        <translation>自由参数：各表共 %1 个，而一张联合概率表要 %2 个。</translation>
    </message>
    <message>
        <source>Here nothing is dropped. A variable that cannot matter is summed out like any other, and gives just 1.</source>
        <translation>这里不舍弃任何变量。无关的变量和其他变量一样求和消去，结果恰好是 1。</translation>
    </message>
    <message>
        <source>&amp;Drop no variable</source>
        <translation>不舍弃任何变量(&amp;D)</translation>
    </message>
    <message>
        <source>aGrUM wrote this file, and may order its tables otherwise than GeNIe. Save the network as BIF there.</source>
        <translation>这个文件由 aGrUM 写出，其概率表的排列顺序可能与 GeNIe 不同。请在 aGrUM 中把网络另存为 BIF。</translation>
    </message>
    <message>
        <source>Give only one of --method, --most-probable and --separated.</source>
        <translation>--method、--most-probable 和 --separated 只能给出一个。</translation>
    </message>
    <message>
        <source>Name two variables, each with --separated.</source>
        <translation>请指定两个变量，各用一个 --separated。</translation>
    </message>
    <message>
        <source>The method “%1” does not take these variables of --ask.</source>
        <translation>方法“%1”不接受 --ask 给出的这些变量。</translation>
    </message>
    <message>
        <source>--samples and --seed go only with a --method that samples.</source>
        <translation>--samples 和 --seed 只能与抽样的 --method 一起使用。</translation>
    </message>
    <message>
        <source>This needs a network with a graph of its own.</source>
        <translation>这需要一个自带图结构的网络。</translation>
    </message>
    <message>
        <source>Give --fit the name of a table.</source>
        <translation>请为 --fit 指定一个表格。</translation>
    </message>
    <message>
        <source>The variable to ask about. For a table, the class unless another is named. Repeatable.</source>
        <translation>要询问的变量。对于表格，未指定时为类别。可重复。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 之一。</translation>
    </message>
    <message>
        <source>How many samples to draw.</source>
        <translation>抽取多少个样本。</translation>
    </message>
    <message>
        <source>The same seed gives the same samples.</source>
        <translation>相同的随机种子给出相同的样本。</translation>
    </message>
    <message>
        <source>Finds the most probable explanation of the evidence.</source>
        <translation>找出证据的最可能解释。</translation>
    </message>
    <message>
        <source>Give it twice, to test whether the evidence separates two variables.</source>
        <translation>给出两次，以检验证据是否分离两个变量。</translation>
    </message>
    <message>
        <source>Keeps the network’s graph, and counts its tables in this table.</source>
        <translation>保留网络的图，并从这个表格统计各概率表。</translation>
    </message>
    <message>
        <source>A free parameter is an entry that can be chosen at will. The last of a row is not, since the row adds up to 1.</source>
        <translation>自由参数是可以任意选取的表项。每行的最后一项不是，因为一行之和为 1。</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>对撞</translation>
    </message>
    <message>
        <source>A collider is a variable where both arcs of a path point in. It blocks the path, unless it or a descendant is observed.</source>
        <translation>对撞是路径上两条边都指向它的变量。除非它或它的后代被观测，否则它阻断这条路径。</translation>
    </message>
    <message>
        <source>Markov blanket</source>
        <translation>马尔可夫毯</translation>
    </message>
    <message>
        <source>A variable’s Markov blanket is its parents, its children and their other parents. Given these, it is independent of all the rest.</source>
        <translation>变量的马尔可夫毯是它的父节点、子节点以及子节点的其他父节点。给定它们，该变量与其余所有变量独立。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Enumeration would take %1 multiplications, and the limit is %L2. Elimination takes %L3.</source>
        <translation>枚举需要 %1 次乘法，而上限是 %L2。消去只需 %L3 次。</translation>
    </message>
    <message>
        <source>The table has no column “%1” to count. Its columns are: %2.</source>
        <translation>表格中没有可统计的列“%1”。它的列有：%2。</translation>
    </message>
    <message>
        <source>Row %1 has “%2” under “%3”, whose states are: %4.</source>
        <translation>第 %1 行的“%3”是“%2”，而它的状态有：%4。</translation>
    </message>
    <message>
        <source>Nothing is observed yet: click a state in the graph to observe it.</source>
        <translation>还没有任何观测：点击图中的状态即可观测它。</translation>
    </message>
    <message>
        <source>Tracing back needs tables of %L1 entries in all, and the limit is %L2. Observe more variables or remove arcs.</source>
        <translation>回溯共需要 %L1 个表项，而上限是 %L2。请观测更多变量或删除边。</translation>
    </message>
    <message>
        <source>Variables that are asked about together may have at most %L1 settings. Ask about fewer.</source>
        <translation>一起询问的变量最多可有 %L1 种取值组合。请少问几个。</translation>
    </message>
    <message>
        <source>Ask about a variable that is not observed.</source>
        <translation>请询问一个未被观测的变量。</translation>
    </message>
    <message>
        <source>“%1” is a number or a text, which no random sample would match. Use likelihood weighting.</source>
        <translation>“%1”是数值或文本，随机样本不会与它相符。请使用似然加权。</translation>
    </message>
    <message>
        <source>No sample fits the evidence, so there is no estimate. The evidence is impossible, or too rare for so few samples.</source>
        <translation>没有样本符合证据，因此没有估计值。证据不可能发生，或者对这么少的样本来说太罕见。</translation>
    </message>
    <message>
        <source>Zeros in the tables trap the sampler: changing one variable at a time, it cannot reach every possible state. So there is no estimate. Use likelihood weighting.</source>
        <translation>表中的零困住了抽样：每次只改一个变量，无法到达所有可能的状态。因此没有估计值。请使用似然加权。</translation>
    </message>
    <message>
        <source>Zeros in the tables may trap the sampler, and they are too many to check. So there is no estimate. Use likelihood weighting.</source>
        <translation>表中的零可能困住抽样，而它们多得无法检查。因此没有估计值。请使用似然加权。</translation>
    </message>
    <message>
        <source>Next, under Examples: “From naive Bayes to networks”.</source>
        <translation>下一讲在“示例”中：“从朴素贝叶斯到网络”。</translation>
    </message>
    <message>
        <source>From naive Bayes to networks</source>
        <translation>从朴素贝叶斯到网络</translation>
    </message>
    <message>
        <source>Arcs, explaining away and d-separation.</source>
        <translation>边、解释消除与 d-分离。</translation>
    </message>
    <message>
        <source>Inference in networks</source>
        <translation>网络中的推断</translation>
    </message>
    <message>
        <source>Enumeration, elimination and the samplers.</source>
        <translation>枚举、消去与各种抽样。</translation>
    </message>
    <message>
        <source>Naive Bayes assumes one pattern of independence. A network lets us draw our own.</source>
        <translation>朴素贝叶斯只假设一种独立模式。网络让我们画出自己的模式。</translation>
    </message>
    <message>
        <source>- Each variable has a table, given its parents.</source>
        <translation>- 每个变量有一张以其父节点为条件的表。</translation>
    </message>
    <message>
        <source>Recall the two switches, where naive Bayes did no better than a coin.</source>
        <translation>回想两个开关的例子，朴素贝叶斯并不比抛硬币强。</translation>
    </message>
    <message>
        <source>Naive Bayes is a network</source>
        <translation>朴素贝叶斯就是一个网络</translation>
    </message>
    <message>
        <source>The class is the only parent of every attribute. Each switch alone says nothing, so it is a tie.</source>
        <translation>类别是每个属性唯一的父节点。单看任何一个开关都没有信息，所以是平局。</translation>
    </message>
    <message>
        <source>One arc repairs it</source>
        <translation>一条边就能修好</translation>
    </message>
    <message>
        <source>The second switch is now counted for each setting of the light and the first switch.</source>
        <translation>现在对灯和第一个开关的每种组合，分别统计第二个开关。</translation>
    </message>
    <message>
        <source>A network of causes</source>
        <translation>因果的网络</translation>
    </message>
    <message>
        <source>Let the room write the product from the graph. Then count: ten numbers do the work of thirty-one.</source>
        <translation>让学生照着图写出乘积。然后数一数：十个数就代替了三十一个。</translation>
    </message>
    <message>
        <source>Explaining away</source>
        <translation>解释消除</translation>
    </message>
    <message>
        <source>The radio reports an earthquake. That accounts for the alarm, and the burglar is no longer needed.</source>
        <translation>广播报道了地震。警报有了解释，就不再需要窃贼了。</translation>
    </message>
    <message>
        <source>Three ways to meet</source>
        <translation>三种相遇方式</translation>
    </message>
    <message>
        <source>- A chain A → B → C is blocked when B is observed.</source>
        <translation>- 链 A → B → C 在 B 被观测时被阻断。</translation>
    </message>
    <message>
        <source>- A fork A ← B → C is blocked when B is observed.</source>
        <translation>- 分叉 A ← B → C 在 B 被观测时被阻断。</translation>
    </message>
    <message>
        <source>- A collider A → B ← C is blocked unless B or a descendant is observed.</source>
        <translation>- 对撞 A → B ← C 被阻断，除非 B 或其后代被观测。</translation>
    </message>
    <message>
        <source>Two variables are independent if every path between them is blocked.</source>
        <translation>如果两个变量之间的每条路径都被阻断，它们就独立。</translation>
    </message>
    <message>
        <source>The collider is the odd one out, and it is what we just saw.</source>
        <translation>对撞与众不同，它正是我们刚才看到的情形。</translation>
    </message>
    <message>
        <source>Independent or not?</source>
        <translation>是否独立？</translation>
    </message>
    <message>
        <source>The clouds block the fork, but the wet grass opens the collider. Click Wet and take its state back.</source>
        <translation>多云阻断了分叉，但湿草地打通了对撞。点击 Wet，撤回它的状态。</translation>
    </message>
    <message>
        <source>Most forget the children’s other parents. Ask before the third step who is missing.</source>
        <translation>多数人会忘记子节点的其他父节点。在第三步之前问问还缺谁。</translation>
    </message>
    <message>
        <source>- The graph is a factorisation, with far fewer numbers.</source>
        <translation>- 图就是一种因子分解，所需的数少得多。</translation>
    </message>
    <message>
        <source>- Causes of one effect compete once it is seen.</source>
        <translation>- 结果一旦被看到，它的各个原因就相互竞争。</translation>
    </message>
    <message>
        <source>- Independence can be read from the graph alone.</source>
        <translation>- 只看图就能读出独立性。</translation>
    </message>
    <message>
        <source>Next, under Examples: “Inference in networks”.</source>
        <translation>下一讲在“示例”中：“网络中的推断”。</translation>
    </message>
    <message>
        <source>For homework, set tests of separation in the Asia network.</source>
        <translation>作业可以布置 Asia 网络中的分离检验。</translation>
    </message>
    <message>
        <source>Every question is a sum of products of the tables’ entries.</source>
        <translation>每个问题都是表项乘积之和。</translation>
    </message>
    <message>
        <source>- Enumeration adds them all up.</source>
        <translation>- 枚举把它们全部加起来。</translation>
    </message>
    <message>
        <source>- Elimination saves work by moving the sums in.</source>
        <translation>- 消去把求和移到里面，节省计算。</translation>
    </message>
    <message>
        <source>- Sampling estimates, where both are too slow.</source>
        <translation>- 两者都太慢时，用抽样来估计。</translation>
    </message>
    <message>
        <source>All the methods answer the same question, so their answers can be compared.</source>
        <translation>所有方法回答的是同一个问题，所以答案可以相互比较。</translation>
    </message>
    <message>
        <source>Enumeration</source>
        <translation>枚举</translation>
    </message>
    <message>
        <source>Point at the two calls: the same product ends half of all the branches.</source>
        <translation>指着两通电话：有一半的分支以同一个乘积结尾。</translation>
    </message>
    <message>
        <source>Variable elimination</source>
        <translation>变量消去</translation>
    </message>
    <message>
        <source>Only two moves are needed: multiply the factors that have a variable, and sum it out.</source>
        <translation>只需要两个动作：把含有某变量的因子相乘，再求和消去它。</translation>
    </message>
    <message>
        <source>Most probable explanation</source>
        <translation>最可能解释</translation>
    </message>
    <message>
        <source>The same two moves, with a maximum in place of the sum.</source>
        <translation>同样的两个动作，只是用最大值代替求和。</translation>
    </message>
    <message>
        <source>Rejection sampling</source>
        <translation>拒绝抽样</translation>
    </message>
    <message>
        <source>Let the room say which state each random number picks.</source>
        <translation>让学生说出每个随机数选中哪个状态。</translation>
    </message>
    <message>
        <source>Rare evidence</source>
        <translation>罕见的证据</translation>
    </message>
    <message>
        <source>Both neighbours call on one day in five hundred, so nearly every sample is thrown away.</source>
        <translation>两位邻居都来电话，五百天里才有一天，所以几乎每个样本都被丢弃。</translation>
    </message>
    <message>
        <source>Likelihood weighting</source>
        <translation>似然加权</translation>
    </message>
    <message>
        <source>No sample is thrown away, but a light one counts for little.</source>
        <translation>没有样本被丢弃，但权重小的样本作用很小。</translation>
    </message>
    <message>
        <source>Gibbs sampling</source>
        <translation>吉布斯抽样</translation>
    </message>
    <message>
        <source>Each draw looks at the Markov blanket alone. In the Asia network, zeros trap this sampler.</source>
        <translation>每次抽取只看马尔可夫毯。在 Asia 网络中，零会困住这种抽样。</translation>
    </message>
    <message>
        <source>- The largest factor decides what elimination costs.</source>
        <translation>- 最大的因子决定消去的代价。</translation>
    </message>
    <message>
        <source>- An estimate’s error halves with four times the samples.</source>
        <translation>- 样本增至四倍，估计的误差减半。</translation>
    </message>
    <message>
        <source>- Rare evidence wastes samples, and zeros can trap them.</source>
        <translation>- 罕见的证据浪费样本，零可能困住抽样。</translation>
    </message>
    <message>
        <source>For homework, set the burglar alarm in another order of elimination.</source>
        <translation>作业可以布置防盗警报，换一种消去顺序。</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>更改方法</translation>
    </message>
    <message>
        <source>Change the samples</source>
        <translation>更改样本</translation>
    </message>
    <message>
        <source>Count the tables</source>
        <translation>统计概率表</translation>
    </message>
    <message>
        <source>Type the tables</source>
        <translation>输入概率表</translation>
    </message>
    <message>
        <source>With the arcs of the Network page, %L1 of %L2 are right.</source>
        <translation>加上“网络”页的边后，%L2 个中有 %L1 个正确。</translation>
    </message>
    <message>
        <source>Every score has a count of 0 in it, so there is nothing to divide by. The more parents a variable has, the fewer rows each entry is counted in. Smoothing mends that.</source>
        <translation>每个得分都含有为 0 的频数，所以没有可作除数的总和。变量的父节点越多，统计每个表项所用的行就越少。平滑可以解决这个问题。</translation>
    </message>
    <message>
        <source>Every variable is observed, so this is the joint probability of them all: one entry from each table, multiplied.</source>
        <translation>所有变量都已观测，所以这是它们的联合概率：从每张表各取一项相乘。</translation>
    </message>
    <message>
        <source>With every other variable summed out, what is left is the probability of the evidence.</source>
        <translation>求和消去其他所有变量后，剩下的就是证据的概率。</translation>
    </message>
    <message>
        <source>Probability of the evidence</source>
        <translation>证据的概率</translation>
    </message>
    <message>
        <source>All others stay as they are. A state of %1 scores its own entry times its children’s, and gets its share of the way from 0 to 1.</source>
        <translation>其他变量保持不变。%1 的每个状态的得分是它自己的表项乘以子节点的表项，并按比例分得 0 到 1 之间的一段。</translation>
    </message>
    <message>
        <source>Each state of %1 gets a stretch from 0 to 1 as long as its probability. The random number u falls into one.</source>
        <translation>%1 的每个状态在 0 到 1 之间分得一段，长度等于它的概率。随机数 u 落在其中一段。</translation>
    </message>
    <message>
        <source>The parents’ states pick the row of %1. The random number u falls into one state’s stretch.</source>
        <translation>父节点的状态选定 %1 的一行。随机数 u 落在某个状态的那一段。</translation>
    </message>
    <message>
        <source>That agrees with the evidence.</source>
        <translation>这与证据相符。</translation>
    </message>
    <message>
        <source>That contradicts the evidence, so the sample is rejected.</source>
        <translation>这与证据矛盾，所以样本被拒绝。</translation>
    </message>
    <message>
        <source>The random number is not in that state’s stretch.</source>
        <translation>随机数不在该状态的那一段。</translation>
    </message>
    <message>
        <source>Which state of %1 does u = %2 pick?</source>
        <translation>u = %2 选中 %1 的哪个状态？</translation>
    </message>
    <message>
        <source>Lay the states’ probabilities end to end from 0, in their order.</source>
        <translation>从 0 开始，把各状态的概率按顺序首尾相接。</translation>
    </message>
    <message>
        <source>%1 is observed, so it is set and not drawn. The sample’s weight w is multiplied by how probable that was.</source>
        <translation>%1 已被观测，所以直接设定而不抽取。样本的权重 w 要乘以它的概率。</translation>
    </message>
    <message>
        <source>Multiply the entries of the observed variables, in the rows that the sample picks.</source>
        <translation>在样本选定的行中，把已观测变量的表项相乘。</translation>
    </message>
    <message>
        <source>What is this sample’s weight?</source>
        <translation>这个样本的权重是多少？</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>抽取 %1</translation>
    </message>
    <message>
        <source>Weigh by %1</source>
        <translation>按 %1 加权</translation>
    </message>
    <message>
        <source>The factors that have %1 make a product of %2 entries. The new factor has all their other variables.</source>
        <translation>含有 %1 的因子相乘得到 %2 个表项。新因子含有它们的其他所有变量。</translation>
    </message>
    <message>
        <source>The tables are too many to write out.</source>
        <translation>表太多，无法一一写出。</translation>
    </message>
    <message>
        <source>Take the best state of %1</source>
        <translation>取 %1 的最佳状态</translation>
    </message>
    <message>
        <source>Now go back, from the last variable to the first. The states chosen so far pick a row, and the variable takes the state that won there.</source>
        <translation>现在从最后一个变量回到第一个。已选定的状态确定一行，变量就取在该行胜出的状态。</translation>
    </message>
    <message>
        <source>Another state has a larger entry in that row.</source>
        <translation>该行中另一个状态的表项更大。</translation>
    </message>
    <message>
        <source>Which state does %1 have in the explanation?</source>
        <translation>在这个解释中，%1 取哪个状态？</translation>
    </message>
    <message>
        <source>Look back at the row where its maximum was taken.</source>
        <translation>回头看取它的最大值时的那一行。</translation>
    </message>
    <message>
        <source>No other setting is more probable, but at least one is just as probable.</source>
        <translation>没有更可能的组合，但至少还有一个同样可能。</translation>
    </message>
    <message>
        <source>No other setting is as probable. A variable’s state in it need not be the one that is most probable by itself.</source>
        <translation>其他组合都没有这么可能。变量在其中的状态，不一定是它单独看时最可能的状态。</translation>
    </message>
    <message>
        <source>Trace back</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>计算代价</translation>
    </message>
    <message>
        <source>We go down the variables, parents first. One that is observed or asked about has its one state, and a hidden one branches into all of its own.</source>
        <translation>从父节点开始依次处理各变量。被观测或被询问的变量只取一个状态，隐藏变量则分出它的所有状态。</translation>
    </message>
    <message>
        <source>Multiply along each branch, and add the branches.</source>
        <translation>沿每个分支相乘，再把各分支相加。</translation>
    </message>
    <message>
        <source>Work from the leaves back to the root: multiply along each branch, and add where branches meet. Each fork gives a sum s.</source>
        <translation>从叶子算回根：沿每个分支相乘，在分支汇合处相加。每个分叉给出一个和 s。</translation>
    </message>
    <message>
        <source>The tree is too large to write out. These are its sums.</source>
        <translation>树太大，无法写出。这些是它的总和。</translation>
    </message>
    <message>
        <source>Enumeration works out the same products again in branch after branch. Elimination works out each once, and keeps it in a factor.</source>
        <translation>枚举在一个个分支中反复计算相同的乘积。消去只算一次，并把它存在因子里。</translation>
    </message>
    <message>
        <source>So small a tree has little to repeat. Each further hidden variable multiplies its branches, and then elimination does far less.</source>
        <translation>这么小的树几乎没有重复。每多一个隐藏变量，分支就成倍增加，那时消去的计算少得多。</translation>
    </message>
    <message>
        <source>multiplications</source>
        <translation>乘法</translation>
    </message>
    <message>
        <source>additions</source>
        <translation>加法</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Sum over the hidden variables</source>
        <translation>对隐藏变量求和</translation>
    </message>
    <message>
        <source>The tree for %1</source>
        <translation>%1 的树</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>exact: %1</source>
        <translation>精确值：%1</translation>
    </message>
    <message>
        <source>best</source>
        <extracomment>The most probable explanation, in a formula</extracomment>
        <translation>最佳解释</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>One is missing. Take the variables of every factor that has %1.</source>
        <translation>少了一个。要取每个含有 %1 的因子的变量。</translation>
    </message>
    <message>
        <source>%1 is eliminated, so the new factor no longer has it.</source>
        <translation>%1 已被消去，所以新因子不再含有它。</translation>
    </message>
    <message>
        <source>%1 is in no factor together with %2.</source>
        <translation>没有因子同时含有 %1 和 %2。</translation>
    </message>
    <message>
        <source>Eliminating %1 makes %2. Which variables does it have?</source>
        <translation>消去 %1 得到 %2。它含有哪些变量？</translation>
    </message>
    <message>
        <source>Gather the variables of the factors that have it, and leave it out.</source>
        <translation>把含有它的因子的变量合在一起，再去掉它。</translation>
    </message>
    <message>
        <source>You added the entries. An explanation takes one state, so keep only the largest.</source>
        <translation>你把表项相加了。一个解释只取一个状态，所以只保留最大的。</translation>
    </message>
    <message>
        <source>In each row we keep only the best state of %1. The new factor no longer has it, but we note which one it was.</source>
        <translation>每行只保留 %1 的最佳状态。新因子不再含有它，但我们记下是哪个状态。</translation>
    </message>
    <message>
        <source>Take the largest in the row.</source>
        <translation>取该行中最大的。</translation>
    </message>
    <message>
        <source>No variable is free now, so each factor that is left is just a number.</source>
        <translation>现在没有自由变量了，所以剩下的每个因子只是一个数。</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>消去 %1 后</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Prior sampling</source>
        <translation>先验抽样</translation>
    </message>
    <message>
        <source>Factors without numbers</source>
        <translation>不带数值的因子</translation>
    </message>
    <message>
        <source>d-separation</source>
        <translation>d-分离</translation>
    </message>
    <message>
        <source>The evidence stays fixed, and the other variables start in any states that are possible. One sample draws each of them anew, in turn.</source>
        <translation>证据保持固定，其他变量从任意可能的状态开始。一个样本依次重新抽取它们中的每一个。</translation>
    </message>
    <message>
        <source>Each sample is drawn in the same way. Only those that agree with the evidence are counted.</source>
        <translation>每个样本都这样抽取。只统计与证据相符的样本。</translation>
    </message>
    <message>
        <source>Each sample is drawn in the same way, and given up as soon as it contradicts the evidence.</source>
        <translation>每个样本都这样抽取，一旦与证据矛盾就放弃。</translation>
    </message>
    <message>
        <source>Each sample is drawn in the same way. All agree with the evidence, and each counts by its weight.</source>
        <translation>每个样本都这样抽取。它们都与证据相符，各按自己的权重计入。</translation>
    </message>
    <message>
        <source>Each sample goes on from the one before, so neighbours are much alike. All of them are counted.</source>
        <translation>每个样本都接着前一个，所以相邻的样本很相似。它们全部计入。</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>All %1 samples count.</source>
        <translation>全部 %1 个样本都计入。</translation>
    </message>
    <message>
        <source>With their unequal weights, the %1 samples are worth about %2 equal ones. Wasted: %3.</source>
        <translation>由于权重不等，这 %1 个样本约相当于 %2 个等权样本。浪费：%3。</translation>
    </message>
    <message>
        <source>Of %1 samples, %2 agree with the evidence. Wasted: %3.</source>
        <translation>%1 个样本中有 %2 个与证据相符。浪费：%3。</translation>
    </message>
    <message>
        <source>Divide what these samples count by what all of them count.</source>
        <translation>用这些样本计入的量除以全部样本计入的量。</translation>
    </message>
    <message>
        <source>You divided by the number of samples drawn. Divide by what they count.</source>
        <translation>你除以了抽取的样本数。应除以它们计入的量。</translation>
    </message>
    <message>
        <source>What is the estimate of %1?</source>
        <translation>%1 的估计值是多少？</translation>
    </message>
    <message>
        <source>The exact answer is %1.</source>
        <translation>精确答案是 %1。</translation>
    </message>
    <message>
        <source>A row with ε in it adds up to a little more than 1, and is scaled down to be drawn from.</source>
        <translation>含有 ε 的一行之和略大于 1，抽取时会按比例缩小。</translation>
    </message>
    <message>
        <source>Start anywhere</source>
        <translation>从任意状态开始</translation>
    </message>
    <message>
        <source>The first samples</source>
        <translation>最初的几个样本</translation>
    </message>
    <message>
        <source>The estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>分叉</translation>
    </message>
    <message>
        <source>collider</source>
        <translation>对撞</translation>
    </message>
    <message>
        <source>The path is open.</source>
        <translation>这条路径是通的。</translation>
    </message>
    <message>
        <source>The path is blocked.</source>
        <translation>这条路径被阻断。</translation>
    </message>
    <message>
        <source>Is the path %1 open or blocked?</source>
        <translation>路径 %1 是通的还是被阻断？</translation>
    </message>
    <message>
        <source>Observing blocks a chain or a fork. A collider blocks unless it or a descendant is observed.</source>
        <translation>观测会阻断链或分叉。对撞则是阻断的，除非它或其后代被观测。</translation>
    </message>
    <message>
        <source>independent</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>not sure to be independent</source>
        <translation>不一定独立</translation>
    </message>
    <message>
        <source>With nothing given, what does the graph say of %1 and %2?</source>
        <translation>不给定任何变量时，从图看 %1 与 %2 的关系如何？</translation>
    </message>
    <message>
        <source>Given %3, what does the graph say of %1 and %2?</source>
        <translation>给定 %3，从图看 %1 与 %2 的关系如何？</translation>
    </message>
    <message>
        <source>That would need an open path. Look at each one again.</source>
        <translation>那需要有一条通的路径。请再逐条看看。</translation>
    </message>
    <message>
        <source>That would need every path to be blocked. Look at each one again.</source>
        <translation>那需要每条路径都被阻断。请再逐条看看。</translation>
    </message>
    <message>
        <source>They are independent if every path between them is blocked.</source>
        <translation>如果它们之间的每条路径都被阻断，它们就独立。</translation>
    </message>
    <message>
        <source>One is missing. The blanket has the parents, the children and the children’s other parents.</source>
        <translation>少了一个。毯包括父节点、子节点以及子节点的其他父节点。</translation>
    </message>
    <message>
        <source>Once these are observed, every path from %1 to another variable is blocked. So a Gibbs sampler looks at them alone.</source>
        <translation>这些变量一旦被观测，从 %1 到其他变量的每条路径都被阻断。所以吉布斯抽样只看它们。</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余变量</translation>
    </message>
    <message>
        <source>What is the Markov blanket of %1?</source>
        <translation>%1 的马尔可夫毯是什么？</translation>
    </message>
    <message>
        <source>That is more than it takes.</source>
        <translation>用不了这么多。</translation>
    </message>
    <message>
        <source>Follow its arcs both ways, and then back up from its children.</source>
        <translation>沿它的边向两头走，再从子节点往回走。</translation>
    </message>
    <message>
        <source>Does the graph make %1 and %2 independent, given what is observed? It does if every path between them is blocked, whichever way its arcs point.</source>
        <translation>给定已观测的变量，图能否保证 %1 与 %2 独立？只要它们之间的每条路径都被阻断就能，无论边指向哪里。</translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation>路径 %1</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>父节点</translation>
    </message>
    <message>
        <source>The table of %1 is given its parents, so they tell about it.</source>
        <translation>%1 的表以它的父节点为条件，所以它们能提供关于它的信息。</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子节点</translation>
    </message>
    <message>
        <source>Its children’s tables are given %1, so they tell about it too.</source>
        <translation>子节点的表以 %1 为条件，所以它们也能提供关于它的信息。</translation>
    </message>
    <message>
        <source>The children’s other parents</source>
        <translation>子节点的其他父节点</translation>
    </message>
    <message>
        <source>An observed child is an open collider: its other parents can explain %1 away.</source>
        <translation>被观测的子节点是通的对撞：它的其他父节点可以取代 %1 作出解释。</translation>
    </message>
    <message>
        <source>We ask which states of all the other variables, taken together, best explain the evidence e.</source>
        <translation>我们要问：其他所有变量合起来取哪些状态，最能解释证据 e。</translation>
    </message>
    <message>
        <source>We ask how probable the evidence e is: all that has been observed.</source>
        <translation>我们要问证据 e，即所有已观测到的情况，概率有多大。</translation>
    </message>
    <message>
        <source>Every arc into %1 brings a condition.</source>
        <translation>指向 %1 的每条边都带来一个条件。</translation>
    </message>
    <message>
        <source>That turns arcs round. %1 is given its parents, whose arcs point at it.</source>
        <translation>这把边的方向弄反了。%1 以它的父节点为条件，它们的边指向它。</translation>
    </message>
    <message>
        <source>The chain rule allows that, but the graph says more: %1 is given only its parents.</source>
        <translation>链式法则允许这样写，但图说得更多：%1 只以它的父节点为条件。</translation>
    </message>
    <message>
        <source>Which factor does %1 bring to the product?</source>
        <translation>%1 给乘积带来哪个因子？</translation>
    </message>
    <message>
        <source>Look at the arcs that point at it.</source>
        <translation>看看指向它的边。</translation>
    </message>
    <message>
        <source>free parameters</source>
        <translation>自由参数</translation>
    </message>
    <message>
        <source>A table has a row for each setting of the parents, and the last entry of a row follows from the others.</source>
        <translation>父节点的每种组合在表中占一行，每行的最后一项可由其他项推出。</translation>
    </message>
    <message>
        <source>That counts every entry. A row adds up to 1, so its last entry is not free.</source>
        <translation>这数的是全部表项。一行之和为 1，所以最后一项不是自由的。</translation>
    </message>
    <message>
        <source>That is for one joint table. Count each variable’s own table, and add.</source>
        <translation>那是一张联合概率表的个数。请分别数每个变量自己的表，再相加。</translation>
    </message>
    <message>
        <source>How many free parameters do the tables have?</source>
        <translation>这些表共有多少个自由参数？</translation>
    </message>
    <message>
        <source>A factor without the variable moves out of its maximum, so the variables can go one by one.</source>
        <translation>不含该变量的因子可以移到最大值之外，所以变量可以逐个消去。</translation>
    </message>
    <message>
        <source>A factor without the variable moves out of its sum, so the hidden variables can go one by one. Any order gives the same answer, but not with the same work.</source>
        <translation>不含该变量的因子可以移到求和之外，所以隐藏变量可以逐个消去。任何顺序的答案都相同，但计算量不同。</translation>
    </message>
    <message>
        <source>Drawing the samples…</source>
        <translation>正在抽样…</translation>
    </message>
    <message>
        <source>Click a state to observe it.</source>
        <translation>点击状态即可观测它。</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>&amp;Names Only</source>
        <translation>只显示名称(&amp;N)</translation>
    </message>
    <message>
        <source>Give the &amp;Graph the Whole Page</source>
        <translation>让图占满整页(&amp;G)</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>整页</translation>
    </message>
    <message>
        <source>Give the graph the whole page</source>
        <translation>让图占满整页</translation>
    </message>
    <message>
        <source>From the Table’s &amp;Columns</source>
        <translation>从表格的列(&amp;C)</translation>
    </message>
    <message>
        <source>Count the Tables in the Ro&amp;ws</source>
        <translation>从各行统计概率表(&amp;W)</translation>
    </message>
    <message>
        <source>Count the Tables in a &amp;File…</source>
        <translation>从文件统计概率表(&amp;F)…</translation>
    </message>
    <message>
        <source>Back to the &amp;Table’s Network</source>
        <translation>回到表格的网络(&amp;T)</translation>
    </message>
    <message>
        <source>Samples…</source>
        <translation>样本…</translation>
    </message>
    <message>
        <source>Ask about more variables at once</source>
        <translation>同时询问更多变量</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>另 %1 个</translation>
    </message>
    <message>
        <source>and</source>
        <comment>further variables</comment>
        <translation>以及</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>does not follow</source>
        <translation>推不出</translation>
    </message>
    <message>
        <source>%1 has none.</source>
        <translation>%1 没有这样的节点。</translation>
    </message>
    <message>
        <source>--%1 takes the numbers of blanks, such as 1-4,9, not “%2”.</source>
        <translation>--%1 需要空格的编号，如 1-4,9，而不是“%2”。</translation>
    </message>
    <message>
        <source>This format has its answers inside it, so leave out --answers.</source>
        <translation>这种格式本身带有答案，请去掉 --answers。</translation>
    </message>
    <message>
        <source>A workbook holds the key, so add --answers.</source>
        <translation>工作簿保存的是参考答案，请加上 --answers。</translation>
    </message>
    <message>
        <source>The teacher’s note goes only into the key, so add --answers.</source>
        <translation>教师备注只写入参考答案，请加上 --answers。</translation>
    </message>
    <message>
        <source>Give either --variants or --students, not both.</source>
        <translation>--variants 和 --students 只能给出一个。</translation>
    </message>
    <message>
        <source>--separate needs --output, and is for the students’ sheets.</source>
        <translation>--separate 需要 --output，并且只用于学生的练习卷。</translation>
    </message>
    <message>
        <source>Each scene has its own page. Choose one with --scene, or leave out --page.</source>
        <translation>每个场景有自己的页面。请用 --scene 选择一个，或去掉 --page。</translation>
    </message>
    <message>
        <source>The topic of a question: one of %1. Repeatable.</source>
        <translation>题目的主题：%1 之一。可重复。</translation>
    </message>
    <message>
        <source>What differs between the sheets: numbers (the default), case or nothing.</source>
        <translation>各份练习卷的不同之处：numbers（默认）、case 或 nothing。</translation>
    </message>
    <message>
        <source>Ask only for these blanks, such as 1-4,9.</source>
        <translation>只考这些空格，如 1-4,9。</translation>
    </message>
    <message>
        <source>The points for some blanks, such as 5-6=2. Repeatable.</source>
        <translation>某些空格的分值，如 5-6=2。可重复。</translation>
    </message>
    <message>
        <source>A class list, with a student on each line. Each gets a sheet.</source>
        <translation>学生名单，每行一名学生。每人一份练习卷。</translation>
    </message>
    <message>
        <source>Write a file for each sheet.</source>
        <translation>每份练习卷写成一个文件。</translation>
    </message>
    <message>
        <source>The class list names no student. Put each on a line of its own.</source>
        <translation>名单中没有学生。请每行写一名。</translation>
    </message>
    <message>
        <source>Too few exercises make just this lesson’s point, such as its zeros or its tie. These share another.</source>
        <translation>恰好体现本课件要点（如其中的零或平局）的题目太少。这些题目有另一个共同的要点。</translation>
    </message>
    <message>
        <source>This lesson gives too few close contests, so some answers can be guessed without working.</source>
        <translation>这个课件很少给出势均力敌的结果，所以有些答案不算也能猜到。</translation>
    </message>
    <message>
        <source>In exercises like this one some verdict is too rare for the sheets to have it as often as the others.</source>
        <translation>在这类题目中，某个结论太少见，无法让它与其他结论出现得一样多。</translation>
    </message>
    <message>
        <source>With numbers like these, a usual mistake sometimes gives the right answer to a blank, or nearly. The sheets have as few of those as could be found.</source>
        <translation>对于这样的数字，常见错误有时会得出某个空格的正确答案，或与之很接近。练习卷已尽量避免这种情况。</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln different exercise(s) like this one could be found, not the %1 asked for. Ask for fewer sheets.</source>
        <translation>
            <numerusform>只找到 %Ln 道这样的不同题目，而不是要求的 %1 道。请减少份数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Give fractions, or decimals with at least three significant digits.</source>
        <translation>请写分数，或至少三位有效数字的小数。</translation>
    </message>
    <message>
        <source>The points are in square brackets. In all: %1.</source>
        <translation>方括号中是分值。总分：%1。</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>The class list has %L1 students, and a set may have at most %L2 sheets.</source>
        <translation>名单中有 %L1 名学生，而一套最多 %L2 份。</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>已略去“%1”。%2</translation>
    </message>
    <message>
        <source>There is no blank %1. A sheet has %2.</source>
        <translation>没有第 %1 个空格。每份共有 %2 个。</translation>
    </message>
    <message>
        <source>Choose at least one blank.</source>
        <translation>请至少选择一个空格。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Give the answer</source>
        <translation>给出答案</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>显示解题过程</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>All done. Points for right answers at the first try: %1 of %2.</source>
        <translation>全部完成。一次答对的得分：%1，满分 %2。</translation>
    </message>
    <message>
        <source>Type decimals with at least three significant digits, such as 0.222 or 2.67e-8. A fraction or a percentage is not read.</source>
        <translation>请输入至少三位有效数字的小数，如 0.222 或 2.67e-8。不能用分数或百分数。</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1，第 %2 版</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>本页需要 JavaScript。</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>This page is for practice: its answers are inside it. What you type stays in this browser, and is sent nowhere.</source>
        <translation>本页仅供练习：答案就在页面里。你输入的内容只留在这个浏览器中，不会发送到任何地方。</translation>
    </message>
    <message>
        <source>That is the logarithm to base 10. Take the natural one.</source>
        <translation>那是以 10 为底的对数。请取自然对数。</translation>
    </message>
    <message>
        <source>Likelihoods</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>Draw one sample by this method: %1. Lay each variable’s probabilities end to end from 0, in the order of its table.</source>
        <translation>用这种方法抽取一个样本：%1。从 0 开始，按表中的顺序把每个变量的概率首尾相接。</translation>
    </message>
    <message>
        <source>Begin with these states:</source>
        <translation>从这些状态开始：</translation>
    </message>
    <message>
        <source>This question is too large to work out by hand. Use fewer variables, or a method that needs no numbers.</source>
        <translation>这个问题太大，无法手算。请减少变量，或使用不需要数值的方法。</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>考查内容</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>The worksheets were written to “%1”, and the answer key to “%2” and “%3”.</source>
        <translation>练习卷已写入“%1”，参考答案已写入“%2”和“%3”。</translation>
    </message>
    <message>
        <source>Each sheet has a problem of its own, as hard as the others. The same seed always gives the same sheets.</source>
        <translation>每份练习卷各有一道难度相当的题目。相同的随机种子总是给出相同的练习卷。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>本页</translation>
    </message>
    <message>
        <source>Every page of this lesson</source>
        <translation>本课件的每一页</translation>
    </message>
    <message>
        <source>The whole lecture</source>
        <translation>整堂课</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>The numbers and the case</source>
        <translation>数字和新样本</translation>
    </message>
    <message>
        <source>Same table, new case</source>
        <translation>表格不变，只换新样本</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>A file for each student</source>
        <translation>每名学生一个文件</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Paste names and numbers, one student on each line</source>
        <translation>粘贴姓名和学号，每行一名学生</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>学生名单</translation>
    </message>
    <message>
        <source>A page that marks itself</source>
        <translation>自动批改的网页</translation>
    </message>
    <message>
        <source>The first sheet</source>
        <translation>第一份练习卷</translation>
    </message>
    <message>
        <source>Making the first sheet…</source>
        <translation>正在生成第一份…</translation>
    </message>
    <message>
        <source>“%1” has few variants, so some sheets share one.</source>
        <translation>“%1”的变式不多，因此有些练习卷的这一题相同。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln factor(s)</source>
        <translation>
            <numerusform>%Ln 个因子</numerusform>
        </translation>
    </message>
    <message>
        <source>Attributes shown</source>
        <translation>显示的属性</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>请参见 %1 --help。</translation>
    </message>
    <message>
        <source>How many different sheets to make. The default is 1, or 10 for practice.</source>
        <translation>要生成多少份不同的练习卷。默认为 1，practice 格式为 10。</translation>
    </message>
</context>
</TS>
