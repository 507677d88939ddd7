<w:document xmlns:w="w"><w:body><w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>A tun</w:t><w:tab/><w:t>nel</w:t></w:r>
<w:del><w:r><w:delText>old</w:delText></w:r></w:del></w:p><w:tbl><w:tr><w:tc><w:p><w:r><w:t>隧道</w:t></w:r></w:p></w:tc></w:tr></w:tbl></w:body></w:document>
