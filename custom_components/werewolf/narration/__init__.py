"""From public facts to lines: which wording, which sting, in what order."""
