<worksheet><sheetData><row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="inlineStr"><is><r><t>descrip</t></r><t>tion</t></is></c></row>
<row><c t="str"><f>A1</f><v>open_port</v></c><c r="C3"><v>1.5</v></c></row></sheetData><mergeCells><mergeCell ref="A3:A4"/></mergeCells></worksheet>
