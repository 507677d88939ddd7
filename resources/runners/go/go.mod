module testloom/instrument

go 1.19
