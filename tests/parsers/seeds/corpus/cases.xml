<?xml version="1.0" encoding="UTF-8"?>
<testcases><testcase name="Door"><externalid>1</externalid><steps><step><actions><![CDATA[<ol><li>Lock it</li><li>Pull</li></ol>]]></actions>
<expectedresults>2. It holds</expectedresults></step></steps></testcase></testcases>
