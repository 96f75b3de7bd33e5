name: Reagents
type: gear
icon: powder-bag
description: Salts, oils and dried things, enough for one simple brew. Harder formulas take several measures.
price: 5
weight: 0.5
